# For calls, where a recogniser may mishear. Model-written; no clinician has read it.
# bot/languages/en/hearing.yaml explains the keys. Tones and accents are dropped before `sounds`.
version: 1
sounds:
  "^tr": ch
  "^x": s
  "^(gi|r|v)": d
  "(c|ch)$": t
  "(ng|nh)$": "n"
  "y$": i
alarming: [đau ngực, đau thắt ngực, không thở được, ngừng thở, đột quỵ, nhồi máu cơ tim, bất tỉnh,
  co giật, sốc phản vệ, uống quá liều]
misheard: [không thở đợt, đau mực]
harmless: [không thể được, không thử được, không cho được, có vật, có giặt, bật tin, bắt tin,
  có dắt, cô dắt, có rát, có rất, cô rất]
machine: [để lại lời nhắn, để lại tin nhắn, sau tiếng bíp, hộp thư thoại, thuê bao,
  số máy quý khách, không liên lạc được, vui lòng gọi lại sau, xin quý khách]
person: [ai đấy, ai vậy, ai đó, ai gọi, tôi nghe, nghe đây]
