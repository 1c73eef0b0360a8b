# How patients and price lists name medical things in Vietnamese. It is model-written, and no
# clinician has read it. docs/clinic/catalogue.md explains the keys.
titles: bác sĩ, bác sỹ, bs, bsi, bác, ths, ts, pgs, gs, cki, ckii, ck, thạc sĩ, tiến sĩ, ktv
before_doctor: gặp, với
before_branch: ở, tại, bên
besides: thêm, nữa, kèm, sẵn tiện
branch: chi nhánh, cơ sở, cs, cn, phòng khám, đường, phố, phường

words:
  # Specialities
  general_practice:
    đa khoa, nội khoa, nội tổng quát, nội tổng hợp, khám nội, bác sĩ nội, khoa nội, bác sĩ gia đình
  paediatrics: nhi khoa, khoa nhi
  cardiology: tim mạch, nội tim mạch
  neurology: thần kinh, nội thần kinh
  neurosurgery: ngoại thần kinh, phẫu thuật thần kinh
  ent: tai mũi họng, tmh
  audiology: thính học
  ophthalmology: nhãn khoa
  dermatology: da liễu
  venereology: hoa liễu, bệnh xã hội
  cosmetology: thẩm mỹ da, thẩm mỹ nội khoa
  trichology: chuyên khoa tóc
  gynaecology: phụ khoa, sản khoa, sản phụ khoa, phụ sản, khám sản, bác sĩ sản
  midwifery: hộ sinh
  fertility: hỗ trợ sinh sản
  mammology: nhũ khoa
  urology: tiết niệu, niệu khoa, thận tiết niệu, ngoại tiết niệu
  andrology: nam khoa, nam học
  nephrology: nội thận, thận học
  gastroenterology: tiêu hóa, nội tiêu hóa
  hepatology: gan mật
  proctology: hậu môn trực tràng
  endocrinology: nội tiết
  pulmonology: hô hấp, nội hô hấp
  allergology: miễn dịch, dị ứng miễn dịch
  rheumatology: thấp khớp, nội cơ xương khớp
  orthopaedics: cơ xương khớp, xương khớp, chấn thương chỉnh hình, chỉnh hình
  sports_medicine: y học thể thao
  surgery: ngoại khoa, ngoại tổng quát, khám ngoại, bác sĩ ngoại, khoa ngoại
  plastic_surgery: phẫu thuật thẩm mỹ, tạo hình thẩm mỹ
  vascular: ngoại mạch máu
  oncology: ung bướu
  haematology: huyết học
  infectious_diseases: truyền nhiễm, bệnh nhiệt đới
  psychiatry: tâm thần
  psychology: tâm lý
  addiction: cai nghiện
  speech_therapy: âm ngữ trị liệu, ngôn ngữ trị liệu
  dietetics: dinh dưỡng
  physiotherapy: phục hồi chức năng, phcn
  osteopathy: nắn chỉnh cột sống, thần kinh cột sống
  podiatry: chuyên khoa bàn chân
  geriatrics: lão khoa
  genetics: di truyền
  sleep_medicine: y học giấc ngủ
  traditional_medicine: y học cổ truyền, đông y, yhct
  homeopathy: vi lượng đồng căn
  anaesthetics: gây mê hồi sức
  radiology: chẩn đoán hình ảnh, cđha
  nursing: điều dưỡng, y tá
  veterinary: thú y
  dentistry: nha khoa, nha sĩ, răng hàm mặt, rhm
  orthodontics: chỉnh nha
  oral_surgery: phẫu thuật hàm mặt
  prosthodontics: phục hình răng
  periodontics: nha chu

  # What is done, in everyday words
  test: xét nghiệm, xn, test, định lượng, thử, đo
  treatment: điều trị, trị, chữa, chữa trị, trị liệu
  removal: cắt, cắt bỏ, nhổ, tẩy, đốt, tháo, xóa, lấy, loại bỏ, gỡ, bóc
  fitting: đặt, gắn, lắp, cấy, bọc
  washing: rửa, súc rửa, bơm rửa, hút
  cleaning: vệ sinh, làm sạch
  scan: chụp, chụp phim, chụp chiếu
  monitoring: theo dõi
  certificate: giấy khám sức khỏe, giấy chứng nhận, giấy xác nhận
  operation: phẫu thuật, mổ, tiểu phẫu

  # Procedures and tests
  ultrasound: siêu âm
  doppler: doppler
  mri: mri, cộng hưởng từ
  ct: ct, cắt lớp, cắt lớp vi tính
  xray: x quang, xquang, xq
  fluorography: chụp huỳnh quang
  mammography: nhũ ảnh
  panoramic: toàn cảnh, panorama
  densitometry: mật độ xương, đo loãng xương
  ecg: điện tim, điện tâm đồ, ecg
  holter: holter, holter điện tim, holter điện tim 24 giờ, điện tim 24 giờ
  pressure_monitoring: holter huyết áp, huyết áp 24 giờ
  stress_test: điện tim gắng sức, nghiệm pháp gắng sức
  eeg: điện não, điện não đồ
  emg: điện cơ
  spirometry: chức năng hô hấp, hô hấp ký
  audiometry: thính lực đồ, đo thính lực
  tympanometry: nhĩ lượng
  endoscopy: nội soi
  colposcopy: soi cổ tử cung
  dermoscopy: soi da
  fundoscopy: soi đáy mắt, đáy mắt
  tonometry: nhãn áp
  glasses: cắt kính, đo kính, khúc xạ, kính cận
  lenses: kính áp tròng
  biopsy: sinh thiết, chọc hút
  vaccination:
    tiêm chủng, tiêm phòng, chích ngừa, tiêm ngừa, vắc xin, vacxin, vaccine, chủng ngừa, tiêm vắc
    xin
  injection: tiêm, chích
  drip: truyền dịch, truyền nước
  nerve_block: phong bế
  dressing: thay băng, băng bó
  stitches: chỉ khâu, khâu
  plaster: bó bột
  massage: massage, mát xa, xoa bóp, bấm huyệt
  physio: vật lý trị liệu, vltl
  exercise_therapy: vận động trị liệu
  magnet: từ trường
  electrophoresis: điện di
  shockwave: sóng xung kích, xung kích
  laser: laser, la de, laze, bắn laser
  cryotherapy: áp lạnh, nitơ lỏng
  acupuncture: châm cứu, điện châm
  inhalation: khí dung, xông mũi họng
  coil: vòng tránh thai, vòng
  abortion: phá thai, bỏ thai, đình chỉ thai
  ivf: ivf, thụ tinh ống nghiệm
  ctg: monitor tim thai
  circumcision: cắt bao quy đầu
  vasectomy: thắt ống dẫn tinh
  transplant: ghép
  piercing: bấm lỗ tai, xỏ khuyên
  botox: botox
  filler: filler, chất làm đầy
  mesotherapy: meso
  prp: prp, huyết tương giàu tiểu cầu
  peel: peel, thay da, lột da
  microneedling: lăn kim, phi kim
  hair_removal: triệt lông
  filling: trám, hàn răng, trám răng
  root_canal: tủy răng, lấy tủy, chữa tủy, điều trị tủy
  scaling: cạo vôi, cao răng, vôi răng, lấy cao răng, lấy vôi răng
  whitening: tẩy trắng, làm trắng
  crown: răng sứ, mão răng
  veneer: dán sứ, veneer
  implant: implant, trồng răng
  denture: răng giả, hàm giả
  braces: niềng, niềng răng, mắc cài
  blood_test: máu
  urine_test: nước tiểu
  stool_test: phân
  swab: phết, soi tươi
  smear: pap, pap smear, tế bào cổ tử cung, tầm soát ung thư cổ tử cung
  culture: nuôi cấy
  pcr: pcr
  semen_test: tinh dịch đồ, tinh trùng
  dna_test: adn, dna
  blood_draw: lấy máu
  blood_count: công thức máu, tổng phân tích máu, tổng phân tích tế bào máu, huyết đồ
  esr: máu lắng
  biochemistry: sinh hóa
  glucose: đường huyết, đường máu, glucose
  hba1c: hba1c
  cholesterol: cholesterol
  lipids: mỡ máu, lipid
  liver_test: men gan, chức năng gan
  kidney_test: chức năng thận, creatinin
  uric_acid: axit uric, acid uric
  hormones: hormone, hoóc môn, nội tiết tố
  thyroid_test: chức năng tuyến giáp
  tsh: tsh
  t4: t4, ft4
  testosterone: testosterone
  prolactin: prolactin
  hcg: hcg, beta hcg
  psa: psa
  vitamins: vitamin
  vitamin_d: vitamin d
  vitamin_b12: vitamin b12, b12
  iron: sắt
  ferritin: ferritin
  clotting: đông máu
  blood_group: nhóm máu
  crp: crp
  tumour_markers: dấu ấn ung thư, marker ung thư
  antibodies: kháng thể

  # Words that say several things at once
  ultrasound pregnancy trimester_1: độ mờ da gáy
  ultrasound pregnancy trimester_2: siêu âm hình thái
  ultrasound brain child: siêu âm thóp
  removal stitches: cắt chỉ
  vaccination flu: tiêm cúm, chích cúm
  cleaning face: chăm sóc da mặt, chăm sóc da

  # Parts of the body
  head: đầu, sọ
  brain: não, sọ não
  nerves: dây thần kinh
  eye: mắt, thị lực, mí mắt
  ear: tai
  hearing: thính lực, thính giác
  nose: mũi
  sinuses: xoang
  throat: họng, cổ họng, thanh quản
  tonsils: amidan
  teeth: răng
  wisdom_tooth: răng khôn, răng số 8
  gums: nướu, lợi
  jaw: hàm
  face: mặt, da mặt, trán, cằm
  lips: môi
  skin: da
  hair: tóc, da đầu, lông
  nails: móng, móng tay, móng chân
  neck: cổ, cổ vai gáy, vai gáy, cột sống cổ, gáy
  back: lưng, cột sống
  lower_back: thắt lưng
  thyroid: tuyến giáp, giáp
  lymph_nodes: hạch
  chest: ngực, lồng ngực
  lungs: phổi, phế quản
  heart: tim
  vessels: mạch máu
  veins: tĩnh mạch
  arteries: động mạch
  breast: vú, tuyến vú
  abdomen: bụng, ổ bụng
  stomach: dạ dày, bao tử, thực quản
  bowel: đại tràng, ruột, đại trực tràng
  liver: gan
  gallbladder: túi mật, mật
  pancreas: tụy
  spleen: lách
  kidney: thận
  adrenals: thượng thận
  bladder: bàng quang, hệ tiết niệu, đường tiết niệu
  prostate: tuyến tiền liệt, tiền liệt tuyến
  testicles: tinh hoàn, bìu
  pelvis: vùng chậu, khung chậu, tử cung phần phụ
  womb: tử cung
  ovaries: buồng trứng
  cervix: cổ tử cung
  vagina: âm đạo, vùng kín
  joint: khớp
  knee: gối, đầu gối
  shoulder: vai
  hip: háng, hông
  elbow: khuỷu, khuỷu tay
  wrist: cổ tay
  ankle: cổ chân, mắt cá
  hand: bàn tay, ngón tay
  arm: tay, cánh tay, chi trên
  leg: chân, chi dưới, bắp chân
  foot: bàn chân, gót chân, ngón chân
  bones: xương
  soft_tissue: phần mềm, mô mềm, dây chằng

  # Troubles
  headache: đau đầu, nhức đầu, đau nửa đầu
  dizziness: chóng mặt, tiền đình, hoa mắt
  numbness: tê, tê bì, run tay
  back_trouble: thoát vị đĩa đệm, thần kinh tọa, thoái hóa cột sống
  epilepsy: động kinh, trí nhớ, hay quên
  insomnia: mất ngủ, khó ngủ
  low_mood: lo âu, trầm cảm, căng thẳng, stress
  blood_pressure: huyết áp
  palpitations: hồi hộp, đánh trống ngực, loạn nhịp, tim đập nhanh
  varicose: giãn tĩnh mạch, suy giãn tĩnh mạch
  cold: cảm, cảm lạnh, sốt
  cough: ho, viêm phế quản, đờm
  asthma: hen, hen suyễn, khò khè
  tiredness: mệt, mệt mỏi, suy nhược
  anaemia: thiếu máu
  runny_nose: sổ mũi, nghẹt mũi, ngạt mũi, viêm xoang, chảy máu cam
  sore_throat: viêm họng, khàn tiếng, khản tiếng
  earache: ù tai, viêm tai, nghe kém
  earwax: ráy tai
  snoring: ngáy, ngủ ngáy
  eye_trouble: cận thị, đau mắt đỏ, lẹo, đục thủy tinh thể, nhìn mờ
  toothache: ê buốt, nhức răng
  caries: sâu răng, răng sâu
  bite: khớp cắn, răng hô
  rash: phát ban, ngứa, mẩn, nổi mẩn, chàm, vảy nến, viêm da, mề đay, mụn nước, zona, ghẻ
  acne: mụn, mụn trứng cá
  mole: nốt ruồi
  wart: mụn cóc, mụn cơm
  skin_tag: mụn thịt, u nhú
  skin_lesion: u da
  pigmentation: nám, tàn nhang, thâm, sạm
  scar: sẹo, rạn da
  wrinkles: nếp nhăn
  tattoo: hình xăm, xăm
  fungus: nấm, hắc lào, lang ben
  hair_loss: rụng tóc, hói, gàu
  ingrown_nail: móng chọc thịt, móng quặp
  allergy: dị ứng, dị nguyên
  indigestion: ợ chua, ợ nóng, trào ngược, đầy hơi, khó tiêu, buồn nôn, táo bón, tiêu chảy
  piles: trĩ
  hernia: thoát vị
  lump: u mỡ, u bã, nhọt, áp xe, cục u
  wound: vết thương, bỏng
  injury: chấn thương, bong gân, trật khớp, gãy xương
  arthritis: viêm khớp, thoái hóa khớp, loãng xương
  gout: gút, gout
  posture: vẹo cột sống, bàn chân bẹt
  diabetes: tiểu đường, đái tháo đường
  goitre: bướu cổ, cường giáp, suy giáp
  weight: béo phì, giảm cân, thừa cân, tăng cân
  cystitis: tiểu buốt, tiểu rắt, tiểu đêm, sỏi thận
  mens_trouble: yếu sinh lý, rối loạn cương, xuất tinh sớm
  periods: kinh nguyệt, trễ kinh, chậm kinh, rong kinh, đau bụng kinh, khí hư, huyết trắng, u xơ
  menopause: mãn kinh, tiền mãn kinh
  pregnancy: thai, mang thai, có thai, bầu, thai kỳ, thai nhi
  contraception: tránh thai, ngừa thai
  infertility: vô sinh, hiếm muộn
  sti: bệnh lây qua đường tình dục, sùi mào gà, bệnh lậu
  cancer: ung thư, khối u
  speech: chậm nói, nói lắp, nói ngọng
  flu: cúm
  covid: covid
  hiv: hiv
  syphilis: giang mai
  hepatitis: viêm gan
  hpv: hpv
  helicobacter: hp, vi khuẩn hp
  measles: sởi
  tetanus: uốn ván
  chickenpox: thủy đậu

  # Details that a service must have if they are asked for
  trimester_1: quý 1, quý i, ba tháng đầu, 3 tháng đầu
  trimester_2: quý 2, quý ii, ba tháng giữa, 3 tháng giữa
  trimester_3: quý 3, quý iii, ba tháng cuối, 3 tháng cuối
  transvaginal: đầu dò, đầu dò âm đạo
  at_home: tại nhà
  remote: trực tuyến, online, từ xa
  sedation: gây mê, không đau
  contrast: cản quang, cản từ
  driving: lái xe, bằng lái
  swimming: bơi
  school: đi học, nhập học
  travel: du lịch

  # Words that choose among services and rule none out
  first: lần đầu, khám mới, đầu tiên
  repeat: tái khám, khám lại, lần hai, lần 2
  child: nhi, trẻ em, trẻ, bé, em bé, trẻ nhỏ
  adult: người lớn
  course: liệu trình, gói
  single: 1 buổi, một buổi, buổi lẻ, 1 lần
  check_up: khám sức khỏe, khám tổng quát
  general: tổng quát, thường, cơ bản, định kỳ
  extended: chuyên sâu, toàn diện, nâng cao
  senior: giáo sư, phó giáo sư, tiến sĩ, chuyên gia

  # Words that name no service
  visit:
    khám, khám bệnh, thăm khám, tư vấn, bác sĩ, bác sỹ, bs, bsi, lịch hẹn, lịch khám, chuyên khoa,
    khoa
  check: kiểm tra, tầm soát, sàng lọc, xem
  session: buổi, lần
  and: và, với, cùng, rồi, kèm, thêm, +
  other:
    cho, của, ở, tại, về, bên, vùng, bị, đi, làm, đặt lịch, lịch, hẹn, đăng ký, muốn, cần, gặp, tôi,
    mình, em, anh, chị, con, cháu, ạ, dạ, nhé, nha, ơi, giúp, xin, cái, một, các, là, có, không,
    được, hay, hoặc, bằng, trái, phải, hai bên, đau, nhức, viêm, bệnh, dịch vụ, chuyên, giỏi, gấp,
    phút, nữ, nam, nào, này, thì, nhiều, quá, hơi, phòng, ngừa
