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
    đa khoa, nội khoa, nội tổng quát, nội tổng hợp, khám nội, bác sĩ nội, khoa nội, bác sĩ gia đình,
    khám nội chung, nội chung, bác sĩ tổng quát, y học gia đình
  paediatrics:
    nhi khoa, khoa nhi, bác sĩ nhi, nhi tổng quát, nội nhi, khám nhi, khám nhi khoa, chuyên khoa nhi
  cardiology: tim mạch, nội tim mạch
  neurology: thần kinh, nội thần kinh
  neurosurgery: ngoại thần kinh, phẫu thuật thần kinh
  ent: tai mũi họng, tmh
  audiology: thính học
  ophthalmology: nhãn khoa
  dermatology: da liễu
  venereology: hoa liễu, bệnh xã hội
  cosmetology: thẩm mỹ da, thẩm mỹ nội khoa, thẩm mỹ, chuyên viên chăm sóc da
  trichology: chuyên khoa tóc
  gynaecology: phụ khoa, sản khoa, sản phụ khoa, phụ sản, khám sản, bác sĩ sản, phụ khoa tổng quát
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
  surgery:
    ngoại khoa, ngoại tổng quát, khám ngoại, bác sĩ ngoại, khoa ngoại, ngoại tổng hợp, ngoại chung
  plastic_surgery: phẫu thuật thẩm mỹ, tạo hình thẩm mỹ
  vascular: ngoại mạch máu
  oncology: ung bướu
  haematology: huyết học
  infectious_diseases: truyền nhiễm, bệnh nhiệt đới
  psychiatry: tâm thần
  psychology: tâm lý, tham vấn tâm lý, trị liệu tâm lý
  addiction: cai nghiện
  speech_therapy: âm ngữ trị liệu, ngôn ngữ trị liệu
  dietetics: dinh dưỡng
  physiotherapy: phục hồi chức năng, phcn
  osteopathy: nắn chỉnh cột sống, thần kinh cột sống, nắn chỉnh, nắn xương, bẻ khớp, chiropractic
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
  dentistry: nha khoa, nha sĩ, răng hàm mặt, rhm, bác sĩ răng, bác sĩ nha
  orthodontics: chỉnh nha
  oral_surgery: phẫu thuật hàm mặt
  prosthodontics: phục hình răng
  periodontics: nha chu
  lactation: sữa mẹ, tắc tia sữa, thông tia sữa
  occupational_therapy: hoạt động trị liệu
  endodontics: bác sĩ nội nha

  # What is done, in everyday words
  test:
    xét nghiệm, xn, test, định lượng, thử, đo, đo hoạt độ, định tính, phân tích, tổng phân tích,
    test nhanh, kiểm nghiệm
  treatment: điều trị, trị, chữa, chữa trị, trị liệu, chữa bệnh, khắc phục, xử trí
  removal:
    cắt, cắt bỏ, nhổ, tẩy, tháo, xóa, loại bỏ, gỡ, bóc, lấy ra, tháo bỏ, nhổ bỏ, cắt đốt, bóc tách,
    xóa bỏ, rút, nạo, gắp, lấy bỏ, lấy
  fitting: gắn, lắp, cấy, bọc
  washing: rửa, súc rửa, bơm rửa, hút
  cleaning: vệ sinh, làm sạch
  scan: chụp, chụp phim, chụp chiếu, chụp hình
  monitoring: máy theo dõi
  certificate: giấy chứng nhận, giấy xác nhận, giấy khám, giấy sức khỏe, giấy ksk, chứng nhận
  operation: phẫu thuật, mổ, tiểu phẫu, mổ nội soi, tạo hình
  repair: sửa, sửa chữa, gắn lại, dán lại, đệm hàm
  adjustment: siết, siết răng, thay dây cung, tăng lực
  replacement: thay mới, thay thế
  enlargement: làm đầy
  lifting: nâng cơ, căng da
  draining: rạch, chích rạch, dẫn lưu, hút dịch
  trimming: cắt tỉa

  # Procedures
  ultrasound: siêu âm, sa, siêu âm màu
  doppler: doppler, siêu âm doppler, doppler màu
  mri: mri, cộng hưởng từ, chụp mri, chụp cộng hưởng từ
  ct: ct, cắt lớp, cắt lớp vi tính, chụp ct, ct scanner, msct, chụp cắt lớp
  xray: x quang, xquang, xq, chụp x quang, chụp xquang
  fluorography: chụp huỳnh quang
  mammography: nhũ ảnh, x quang tuyến vú, chụp nhũ ảnh, mammo
  panoramic: toàn cảnh, panorama, panorex, pano, chụp toàn hàm
  densitometry: mật độ xương, đo loãng xương, loãng xương dexa, dexa, dxa, đo mật độ xương
  ecg: điện tim, điện tâm đồ, ecg, đo tim, đo điện tim
  holter: holter, holter điện tim, holter điện tim 24 giờ, điện tim 24 giờ
  pressure_monitoring: holter huyết áp, huyết áp 24 giờ, đo huyết áp 24 giờ, huyết áp lưu động
  stress_test: điện tim gắng sức, nghiệm pháp gắng sức
  eeg: điện não, điện não đồ
  emg: điện cơ, điện cơ đồ, dẫn truyền thần kinh
  spirometry: chức năng hô hấp, hô hấp ký, phế dung ký, chức năng phổi
  audiometry: thính lực đồ, đo thính lực, đo sức nghe, đo âm ốc tai
  tympanometry: nhĩ lượng
  endoscopy: nội soi, soi
  colposcopy: soi cổ tử cung
  dermoscopy: soi da, soi nốt ruồi
  fundoscopy: soi đáy mắt, đáy mắt, chụp đáy mắt
  tonometry: nhãn áp, áp lực mắt
  glasses:
    cắt kính, đo kính, kính cận, làm kính, kính lão, thử kính, đơn kính, kính thuốc, kính gọng,
    kính, đo mắt kính
  lenses: kính áp tròng, lens, kính tiếp xúc
  biopsy: sinh thiết, chọc hút, fna, chọc hút tế bào, chọc hút kim nhỏ
  vaccination:
    tiêm chủng, tiêm phòng, chích ngừa, tiêm ngừa, vắc xin, vacxin, vaccine, chủng ngừa, tiêm vắc
    xin, vắcxin, vac xin, chích vắc xin, mũi tiêm, tiêm nhắc, mũi nhắc
  injection: tiêm, chích, tiêm thuốc, chích thuốc
  drip:
    truyền dịch, truyền nước, truyền, nước biển, vô nước biển, truyền nước biển, truyền đạm, truyền
    tĩnh mạch, tiêm truyền, chuyền nước, truyền trắng
  nerve_block: phong bế, tiêm ngoài màng cứng
  dressing: thay băng, băng bó, rửa vết thương, chăm sóc vết thương
  stitches: chỉ khâu, khâu, khâu vết thương, may vết thương
  plaster: bó bột, nẹp, nẹp bột, bột bó
  massage: massage, mát xa, xoa bóp, bấm huyệt, mát sa, matxa, đấm bóp, xoa bóp bấm huyệt, tẩm quất
  physio: vật lý trị liệu, vltl, tập phục hồi, lý liệu pháp
  exercise_therapy: vận động trị liệu, tập vận động, bài tập
  magnet: từ trường
  electrophoresis: điện di
  shockwave: sóng xung kích, xung kích
  laser: laser, la de, laze, bắn laser, lazer, laser co2, yag, pico
  cryotherapy: áp lạnh, nitơ lỏng, nitơ, xịt nitơ, chấm nitơ, đốt lạnh
  acupuncture: châm cứu, điện châm, thủy châm, ôn châm, hào châm
  inhalation: khí dung, xông mũi họng, xông họng, xông mũi, xông khí dung, thở khí dung
  coil: vòng tránh thai, vòng, dụng cụ tử cung, dctc, vòng nội tiết, mirena
  abortion:
    phá thai, bỏ thai, đình chỉ thai, hút thai, nạo thai, đình chỉ thai nghén, chấm dứt thai kỳ
  ivf: ivf, thụ tinh ống nghiệm, thụ tinh trong ống nghiệm
  ctg: monitor tim thai, chạy máy tim thai, đo tim thai, monitor sản khoa, ctg, nst, non stress test
  circumcision: cắt bao quy đầu, cắt da quy đầu, cắt bqđ, bqđ
  vasectomy: thắt ống dẫn tinh
  transplant: ghép
  piercing: bấm lỗ tai, xỏ khuyên, bấm lỗ, xỏ lỗ tai, xỏ lỗ
  botox: botox, botulinum, dysport, tiêm botox
  filler: filler, chất làm đầy, tiêm filler, juvederm, restylane
  mesotherapy: meso, mesotherapy, tiêm meso
  prp: prp, huyết tương giàu tiểu cầu
  peel: peel, thay da, lột da, peel da, thay da sinh học
  microneedling: lăn kim, phi kim, vi kim
  hair_removal: triệt lông, triệt, tẩy lông
  filling: trám, hàn răng, trám răng, hàn, miếng trám, hàn trám, trám thẩm mỹ
  root_canal:
    tủy răng, lấy tủy, chữa tủy, điều trị tủy, nội nha, diệt tủy, tủy, viêm tủy, rút tủy, ống tủy,
    lấy tủy răng, chữa tủy răng, điều trị nội nha
  scaling:
    cạo vôi, cao răng, vôi răng, lấy cao răng, lấy vôi răng, cạo vôi răng, lấy cao, cạo cao răng,
    lấy vôi, mảng bám
  whitening: tẩy trắng, làm trắng, tẩy trắng răng, làm trắng răng, trắng răng
  crown:
    răng sứ, mão răng, bọc sứ, bọc răng sứ, bọc răng, chụp sứ, chụp răng sứ, mão sứ, làm răng sứ,
    răng toàn sứ, chụp răng, mão
  veneer: dán sứ, veneer, mặt dán sứ, mặt dán, dán răng sứ, laminate
  implant:
    implant, cấy ghép implant, cắm implant, trụ implant, cấy implant, trồng implant, cấy ghép răng
  denture:
    răng giả, hàm giả, hàm tháo lắp, hàm khung, hàm nhựa, răng tháo lắp, hàm tháo ra, tháo lắp, hàm
    dẻo
  braces: niềng, niềng răng, mắc cài, niềng mắc cài, kẹp răng
  cbct: cbct, cone beam, conebeam, chụp răng 3 d
  tooth_xray: cận chóp, quanh chóp, phim nhỏ
  ceph: cephalo, sọ nghiêng
  aligners: niềng trong suốt, khay trong suốt, invisalign, niềng răng trong suốt, máng trong suốt
  retainer: hàm duy trì
  plate: hàm trainer, nong hàm, khí cụ
  mouthguard: máng chống nghiến, máng nhai
  bridge: cầu răng, cầu sứ
  inlay: inlay, onlay, chốt răng, cùi giả
  bonding: đắp răng, đắp mặt răng, tái tạo thân răng
  fluoride: fluor, flour, bôi fluor, vecni, ngừa sâu răng, chống sâu răng
  sealant: trám bít hố rãnh, hố rãnh, sealant
  polishing: đánh bóng
  impressions: lấy dấu
  bone_graft: ghép xương
  sinus_lift: nâng xoang
  apicectomy: cắt chóp, cắt cuống răng
  gum_treatment: nạo túi lợi, nạo túi nha chu, cắt lợi, cắt nướu, hở lợi, hở nướu
  tooth_gem: đính đá
  anaesthesia: gây tê, thuốc tê
  angiography: chụp mạch, chụp mạch vành
  elastography: fibroscan, đàn hồi mô, độ xơ gan
  follicle_scan: canh trứng, nang noãn, theo dõi nang trứng, rụng trứng
  tube_test: chụp tử cung vòi trứng, chụp vòi trứng, hsg
  sexing: giới tính, trai hay gái
  antenatal_care: quản lý thai, gói thai sản, thai sản
  insemination: iui, bơm tinh trùng
  egg_freezing: trữ trứng, đông trứng
  arm_implant: que tránh thai, que cấy, implanon, que
  pessary: vòng nâng
  conisation: khoét chóp, leep
  sterilisation: triệt sản
  uroflow: niệu dòng đồ
  catheter: thông tiểu, ống thông, sonde
  instillation: đặt thuốc
  banding: thắt trĩ
  sclerotherapy: chích xơ, tiêm xơ
  vein_ablation: laser nội mạch
  enema: thụt tháo
  eye_test:
    đo mắt, đo thị lực, khúc xạ, đo khúc xạ, đo độ cận, đo độ, thử thị lực, kiểm tra thị lực, đo cận
  oct: oct, chụp oct
  visual_fields: thị trường
  slit_lamp: sinh hiển vi
  topography: bản đồ giác mạc
  pachymetry: độ dày giác mạc
  biometry: trục nhãn cầu
  gonioscopy: soi góc tiền phòng
  night_lenses: ortho k, kính ban đêm, kính đeo đêm
  vision_surgery: lasik, mổ cận, femto, relex, phẫu thuật khúc xạ, xóa cận, mổ mắt cận, bỏ kính
  vision_training: tập nhược thị, tập mắt
  crosslinking: cross linking
  probing: thông tắc
  hearing_aid: máy trợ thính, trợ thính
  ear_inflation: thông vòi nhĩ
  puncture: chọc dò
  septoplasty: chỉnh hình vách ngăn
  rhinoplasty: nâng mũi, sửa mũi
  eyelid_surgery: cắt mí, nhấn mí, bấm mí
  liposuction: hút mỡ
  arthroscopy: nội soi khớp
  setting: nắn trật khớp
  insoles: lót giày, đế chỉnh hình
  gait_analysis: phân tích dáng đi
  pedicure: chăm sóc móng
  manicure: làm móng
  nail_brace: nẹp móng
  taping: dán băng, băng dán cơ, kinesio
  traction: kéo giãn, kéo dãn, kéo cột sống
  hydrotherapy: thủy trị liệu
  electrotherapy: điện xung, chạy điện, điện trị liệu, kích thích điện
  sound_therapy: siêu âm trị liệu, siêu âm điều trị, điều trị bằng siêu âm
  shortwave: sóng ngắn
  darsonval: điện tím
  heat_therapy: hồng ngoại, parafin, chườm nóng, ngải cứu, cứu ngải
  light_therapy: chiếu đèn, ánh sáng sinh học, quang trị liệu
  salt_room: phòng muối
  cupping: giác hơi
  ozone: ozone
  carboxy: carboxy
  pressotherapy: nén ép
  thread_embedding: cấy chỉ
  skin_booster: tiêm căng bóng, căng bóng, profhilo, tiêm ha, tiêm bap
  filler_dissolving: tiêm tan, tan filler, làm tan
  fat_dissolving: tiêm tan mỡ, tan mỡ
  body_contouring: giảm béo, giảm mỡ, hủy mỡ
  threads: căng chỉ
  hifu: hifu, ultherapy
  rf_lifting: rf, thermage
  ipl: ipl
  resurfacing: fractional, tái tạo da
  microdermabrasion: mài da
  microcurrent: vi dòng
  hydrafacial: hydrafacial, aqua peel
  face_care: đắp mặt nạ, mặt nạ, dưỡng da
  extraction_of_spots: nặn mụn, lấy nhân mụn, lấy mụn, hút mụn
  rejuvenation: trẻ hóa, căng bóng trẻ hóa
  permanent_makeup: phun xăm, phun môi, phun mày
  trichoscopy: soi da đầu, soi tóc
  woods_lamp: đèn wood
  radio_wave: sóng cao tần, cao tần
  cautery: đốt điện, đốt
  sleep_study: đa ký giấc ngủ, đa ký hô hấp
  body_composition: inbody
  detox: giải rượu, giải độc
  chemotherapy: hóa trị, xạ trị
  dialysis: chạy thận, lọc máu
  childbirth: sinh mổ, sinh thường, đỡ đẻ
  chest_physio: vỗ rung, long đờm
  sick_note: giấy nghỉ ốm, giấy nghỉ bệnh, nghỉ hưởng bhxh
  waxing: wax lông, waxing
  prescription: đơn thuốc, toa thuốc, kê đơn
  referral: giấy chuyển viện, giấy chuyển tuyến

  # Tests
  blood_test: máu, thử máu, huyết thanh
  urine_test: nước tiểu, thử nước tiểu
  stool_test: phân, soi phân
  swab: phết, phết dịch, dịch âm đạo, cạo da, ngoáy
  smear:
    pap, pap smear, tế bào cổ tử cung, tầm soát ung thư cổ tử cung, thinprep, thin prep, phết tế
    bào, tế bào âm đạo, pap s mear, liquid prep
  culture: nuôi cấy, cấy khuẩn, kháng sinh đồ, cấy vi khuẩn
  pcr: pcr
  semen_test: tinh dịch đồ, tinh trùng, tinh dịch
  dna_test: adn, dna, huyết thống, xét nghiệm cha con
  blood_draw: lấy máu, lấy mẫu, lấy mẫu máu
  blood_count:
    công thức máu, tổng phân tích máu, tổng phân tích tế bào máu, huyết đồ, ctm, tế bào máu, tổng
    phân tích tế bào máu ngoại vi, tiểu cầu, bạch cầu, hồng cầu, cbc
  esr: máu lắng
  biochemistry: sinh hóa, hóa sinh
  glucose: đường huyết, đường máu, glucose, thử đường, đường trong máu, glucose máu, đường đói
  hba1c: hba1c
  cholesterol: cholesterol, mỡ xấu
  lipids: mỡ máu, lipid, triglycerid, triglyceride, hdl, ldl, mỡ trong máu, lipid máu
  lipids cholesterol: bộ mỡ
  liver_test: men gan, chức năng gan
  kidney_test: chức năng thận
  uric_acid: axit uric, acid uric
  hormones: hormone, hoóc môn, nội tiết tố
  thyroid_test: chức năng tuyến giáp
  tsh: tsh
  t4: t4, ft4
  testosterone: testosterone, nội tiết tố nam
  prolactin: prolactin
  hcg: hcg, beta hcg, thử thai, beta
  psa: psa
  vitamins: vitamin
  vitamin_d: vitamin d, vitamin d3, vit d
  vitamin_b12: vitamin b12, b12
  iron: sắt, sắt huyết thanh
  ferritin: ferritin
  clotting: đông máu, chức năng đông máu, inr, aptt, cục máu đông
  blood_group: nhóm máu, abo, rh
  crp: crp
  tumour_markers: dấu ấn ung thư, marker ung thư, chỉ điểm ung thư, chỉ điểm khối u, cea, afp
  antibodies: kháng thể, igg, igm, miễn dịch với
  alt: alt, gpt, sgpt
  ast: ast, got, sgot
  bilirubin: bilirubin
  ggt: ggt
  alp: alp
  creatinine: creatinin, creatinine
  urea: ure, urê
  protein: protein, albumin
  amylase: amylase, lipase
  electrolytes: điện giải, điện giải đồ, ion đồ
  minerals: vi chất
  calcium: canxi, calci
  magnesium: magie
  zinc: kẽm
  t3: t3, ft3
  tpo: anti tpo
  sex_hormones: nội tiết tố nữ, nội tiết nữ
  oestrogen: estradiol, estrogen
  progesterone: progesterone
  fsh: fsh
  lh: lh
  amh: amh, dự trữ buồng trứng
  cortisol: cortisol
  insulin: insulin
  glucose_tolerance:
    dung nạp glucose, dung nạp đường, nghiệm pháp đường, tiểu đường thai kỳ, uống nước đường
  folate: acid folic, folate
  d_dimer: d dimer
  homocysteine: homocysteine
  troponin: troponin, men tim
  rheumatoid_factor: yếu tố dạng thấp, aslo
  ca125: ca 125
  allergy_test: test lẩy da, lẩy da, ige, panel dị ứng, test áp bì
  occult_blood: máu ẩn, máu ẩn trong phân
  calprotectin: calprotectin
  breath_test: hơi thở, test hơi thở, thổi hp, thổi bóng, test thở
  histology: giải phẫu bệnh, mô bệnh học
  flora_test: soi tươi, soi nhuộm
  nipt: nipt
  prenatal_screen: double test, triple test, sàng lọc trước sinh
  karyotype: nhiễm sắc thể đồ
  drug_test: ma túy, nồng độ cồn
  tb_test: mantoux, quantiferon
  hospital_screen: tiền phẫu
  ca153: ca 15 3
  ca199: ca 19 9

  # Words that say several things at once
  ultrasound pregnancy trimester_1: độ mờ da gáy
  ultrasound pregnancy trimester_2: siêu âm hình thái, hình thái học
  ultrasound brain child: siêu âm thóp, siêu âm xuyên thóp
  removal stitches: cắt chỉ
  vaccination flu: tiêm cúm, chích cúm, vaxigrip, influvac, gc flu, ivacflu
  cleaning face: chăm sóc da mặt, chăm sóc da
  ultrasound cervix: chiều dài cổ tử cung
  ultrasound pelvis: siêu âm phụ khoa
  arteries neck: động mạch cảnh, mạch cảnh
  arteries brain: xuyên sọ
  endoscopy stomach: nội soi tiêu hóa trên
  endoscopy bowel: nội soi tiêu hóa dưới
  endoscopy ear nose throat: nội soi tai mũi họng, nội soi tmh, soi tai mũi họng
  washing nose: proetz, hút mũi
  removal adenoids: nạo va
  removal piles: longo
  removal cataract operation: phaco
  trimming frenulum: cắt thắng lưỡi, cắt phanh lưỡi, cắt phanh môi, cắt thắng môi
  removal mole: tẩy nốt ruồi, xóa nốt ruồi, bắn nốt ruồi, đốt nốt ruồi, phá nốt ruồi
  removal teeth: nhổ răng
  removal wisdom_tooth: nhổ răng khôn, nhổ răng số 8, tiểu phẫu răng khôn
  removal milk_tooth: nhổ răng sữa
  removal plaster: tháo bột, cắt bột
  removal braces: tháo niềng, tháo mắc cài
  removal coil: tháo vòng, lấy vòng, gỡ vòng
  fitting coil: đặt vòng, đặt dụng cụ tử cung, đặt vòng tránh thai
  replacement coil: thay vòng
  fitting arm_implant: cấy que
  removal arm_implant: rút que, tháo que
  draining stye: chích chắp, chích lẹo, rạch lẹo
  draining abscess: chích nhọt, chích áp xe
  treatment acne: trị mụn
  treatment pigmentation: trị nám
  injection joint: tiêm nội khớp
  injection intramuscular: tiêm bắp
  injection intravenous: tiêm tĩnh mạch, tiêm ven
  abortion by_pills: phá thai nội khoa
  laser retina: quang đông
  laser cataract: mở bao sau
  enlargement breast: nâng ngực
  filler lips: tiêm môi
  vaccination hpv: gardasil, ngừa ung thư cổ tử cung, phòng ung thư cổ tử cung
  vaccination shingles: shingrix
  vaccination chickenpox: varivax, varilrix
  vaccination measles: priorix, mvvac, sởi quai bị rubella
  vaccination pneumococcus: prevenar, synflorix, pneumovax
  vaccination meningitis: bexsero, menactra, mengoc
  vaccination rotavirus: rotarix, rotateq, rotavin
  vaccination rabies: verorab, abhayrab
  vaccination tuberculosis: bcg
  vaccination hepatitis_b: engerix, heberbiovac, gene hbvax
  vaccination hepatitis_a: avaxim, havax
  vaccination hepatitis_a hepatitis_b: twinrix
  vaccination japanese_encephalitis: imojev, jevax
  vaccination yellow_fever: stamaril
  vaccination dengue: qdenga
  vaccination tetanus whooping_cough: boostrix, adacel
  vaccination tetanus whooping_cough polio combined_vaccine:
    infanrix hexa, hexaxim, pentaxim, tetraxim
  check_up certificate: giấy khám sức khỏe
  injection eye: tiêm nội nhãn

  # Parts of the body
  head: đầu, sọ
  brain: não, sọ não, tuyến yên
  nerves: dây thần kinh
  eye: mắt, thị lực, nhãn cầu
  ear: tai, lỗ tai, ống tai, màng nhĩ, dái tai
  hearing: thính lực, thính giác
  nose: mũi, cuốn mũi
  sinuses: xoang
  throat: họng, cổ họng, thanh quản, vòm họng, hầu họng, dây thanh
  tonsils: amidan, amiđan, a mi đan
  teeth: răng, răng hàm, răng cửa, răng nanh, răng miệng, hàm răng
  wisdom_tooth: răng khôn, răng số 8, răng 8, răng mọc lệch, mọc lệch, mọc ngầm
  gums: nướu, lợi, nướu răng
  jaw: hàm, thái dương hàm, góc hàm, gọn hàm
  face: mặt, da mặt, gương mặt, khuôn mặt, toàn mặt
  lips: môi
  skin: da
  hair: tóc, da đầu, lông
  nails: móng, móng tay, móng chân
  neck: cổ, cổ vai gáy, vai gáy, cột sống cổ, gáy, đốt sống cổ
  back: lưng, cột sống
  lower_back: thắt lưng, cột sống thắt lưng, cstl, xương cụt
  thyroid: tuyến giáp, giáp
  lymph_nodes: hạch, hạch bạch huyết
  chest: ngực, lồng ngực, xương sườn, tim phổi
  lungs: phổi, phế quản
  heart: tim, van tim
  vessels: mạch máu, mạch
  veins: tĩnh mạch
  arteries: động mạch, động mạch chủ
  breast: vú, tuyến vú
  abdomen: bụng, ổ bụng
  stomach: dạ dày, bao tử, thực quản, tá tràng
  bowel: đại tràng, ruột, đại trực tràng, ruột già, đường ruột
  liver: gan
  gallbladder: túi mật, mật, sỏi mật
  pancreas: tụy
  spleen: lách
  kidney: thận
  adrenals: thượng thận
  bladder: bàng quang, hệ tiết niệu, đường tiết niệu
  prostate: tuyến tiền liệt, tiền liệt tuyến
  testicles: tinh hoàn, bìu
  pelvis: vùng chậu, khung chậu, tử cung phần phụ, phần phụ, tiểu khung
  womb: tử cung, nội mạc tử cung, buồng tử cung
  ovaries: buồng trứng
  cervix: cổ tử cung, ctc
  vagina: âm đạo, vùng kín, âm hộ, cô bé
  joint: khớp
  knee: gối, đầu gối, khớp gối, sụn chêm, đau đầu gối
  shoulder: vai, bả vai
  hip: háng, khớp háng
  elbow: khuỷu, khuỷu tay
  wrist: cổ tay
  ankle: cổ chân, mắt cá
  hand: bàn tay, ngón tay
  arm: tay, cánh tay, chi trên, cẳng tay
  leg: chân, chi dưới, bắp chân, đùi
  foot: bàn chân, gót chân, ngón chân, lòng bàn chân
  bones: xương
  soft_tissue: phần mềm, mô mềm, dây chằng
  eyelid: mí mắt, mi mắt, mí
  retina: võng mạc, hoàng điểm
  cornea: giác mạc
  tear_duct: lệ đạo, tuyến lệ, tắc lệ, ghèn
  septum: vách ngăn
  adenoids: viêm va, va
  milk_tooth: răng sữa
  tooth_root: chân răng
  enamel: men răng
  gum_flap: lợi trùm
  frenulum: thắng lưỡi, phanh lưỡi, phanh môi, thắng môi, dính thắng lưỡi
  tongue: lưỡi
  forehead: trán, cau mày, chân mày, lông mày
  cheeks: gò má, hóp má
  chin: cằm
  smile_lines: rãnh cười, rãnh mũi má
  under_eye: bọng mắt, quầng thâm, rãnh lệ
  upper_lip: ria mép
  underarms: nách
  bikini: bikini
  whole_body: toàn thân, cơ thể
  upper_back: cột sống ngực, lưng trên
  salivary_glands: tuyến nước bọt
  thymus: tuyến ức
  rectum: trực tràng, hậu môn
  penis: dương vật, bao quy đầu
  urethra: niệu đạo
  pelvic_floor: sàn chậu, sa tử cung
  tubes: vòi trứng, ống dẫn trứng
  shins: cẳng chân, nửa chân
  buttocks: mông
  navel: rốn

  # Troubles
  headache: đau đầu, nhức đầu, đau nửa đầu
  dizziness: chóng mặt, tiền đình, hoa mắt, rối loạn tiền đình
  numbness: tê, tê bì, run tay, tê tay, tê chân
  back_trouble: thoát vị đĩa đệm, thần kinh tọa, thoái hóa cột sống, gai cột sống
  epilepsy: động kinh, trí nhớ, hay quên
  insomnia: mất ngủ, khó ngủ
  low_mood: lo âu, trầm cảm, căng thẳng, stress, rối loạn lo âu
  blood_pressure: huyết áp
  palpitations: hồi hộp, đánh trống ngực, loạn nhịp, tim đập nhanh
  varicose: giãn tĩnh mạch, suy giãn tĩnh mạch
  cold: cảm, cảm lạnh, sốt, cảm cúm, sốt cao
  cough: ho, viêm phế quản, đờm, viêm phổi
  asthma: hen, hen suyễn, khò khè
  tiredness: mệt, mệt mỏi, suy nhược, ốm, không khỏe
  anaemia: thiếu máu
  runny_nose: sổ mũi, nghẹt mũi, ngạt mũi, viêm xoang
  sore_throat: viêm họng, khàn tiếng, khản tiếng
  earache: ù tai, viêm tai, nghe kém
  earwax: ráy tai, nút ráy, nút biểu bì, ráy
  snoring: ngáy, ngủ ngáy
  eye_trouble: đau mắt đỏ, nhìn mờ, mờ mắt, mắt mờ, viêm kết mạc, cộm mắt, nheo mắt
  toothache: ê buốt, nhức răng, đau răng, lung lay
  caries: sâu răng, răng sâu, sâu men, sâu ngà, lỗ sâu
  bite: khớp cắn, răng hô, răng móm, răng khểnh, răng thưa, răng lệch, khấp khểnh
  rash: phát ban, ngứa, mẩn, nổi mẩn, chàm, viêm da, mụn nước, ghẻ
  acne: mụn, mụn trứng cá, mụn đầu đen, mụn ẩn, mụn viêm, lỗ chân lông
  mole: nốt ruồi, nốt ruồi son, mụn ruồi
  wart: mụn cóc, mụn cơm, hạt cơm
  skin_tag: mụn thịt, u nhú, u mềm treo, thịt dư, cục thịt dư, da thừa nhỏ
  skin_lesion: u da, u lành, tổn thương da
  pigmentation: nám, tàn nhang, thâm, sạm, đồi mồi, sắc tố, nám da, đốm nâu
  scar: sẹo, sẹo rỗ, sẹo lồi, sẹo lõm
  wrinkles: nếp nhăn, nhăn, vết chân chim
  tattoo: hình xăm, xăm
  fungus: nấm, hắc lào, lang ben, nấm móng, nấm da
  hair_loss: rụng tóc, hói, gàu, tóc rụng
  ingrown_nail: móng chọc thịt, móng quặp, khóe móng, móng mọc ngược, chín mé
  allergy: dị ứng, dị nguyên
  indigestion:
    ợ chua, ợ nóng, trào ngược, đầy hơi, khó tiêu, buồn nôn, táo bón, tiêu chảy, đau bao tử, rối
    loạn tiêu hóa
  piles: trĩ, bệnh trĩ, búi trĩ, nứt hậu môn
  hernia: thoát vị
  lump: cục u, nổi cục, u cục
  wound: vết thương, bỏng, vết rách
  injury: chấn thương, bong gân, trật khớp, gãy xương
  arthritis: viêm khớp, thoái hóa khớp, loãng xương
  gout: gút, gout
  posture: vẹo cột sống, bàn chân bẹt, chân vòng kiềng, vẹo cổ
  diabetes: tiểu đường, đái tháo đường
  goitre: bướu cổ, cường giáp, suy giáp
  weight: béo phì, giảm cân, thừa cân, tăng cân
  cystitis: tiểu buốt, tiểu rắt, tiểu đêm, sỏi thận, viêm đường tiểu
  mens_trouble: yếu sinh lý, rối loạn cương, xuất tinh sớm
  periods:
    kinh nguyệt, trễ kinh, chậm kinh, rong kinh, đau bụng kinh, khí hư, huyết trắng, viêm phụ khoa
  menopause: mãn kinh, tiền mãn kinh
  pregnancy:
    thai, mang thai, có thai, bầu, thai kỳ, thai nhi, có bầu, bà bầu, mẹ bầu, hai vạch, thai phụ,
    mang bầu
  contraception: tránh thai, ngừa thai, kế hoạch hóa gia đình
  infertility: vô sinh, hiếm muộn, mong con, khó có con, thả mãi chưa có
  sti: bệnh lây qua đường tình dục, std, sti, bệnh tình dục
  cancer: ung thư, khối u
  speech: chậm nói, nói lắp, nói ngọng, chưa biết nói
  flu: cúm, cúm mùa
  covid: covid
  hiv: hiv
  syphilis: giang mai, tpha
  hepatitis: viêm gan
  hpv: hpv
  helicobacter: hp, vi khuẩn hp, h pylori, helicobacter
  measles: sởi, quai bị, rubella, mmr
  tetanus: uốn ván, bạch hầu
  chickenpox: thủy đậu, trái rạ
  stroke_recovery: sau tai biến, sau đột quỵ, liệt mặt
  development: tự kỷ, tăng động, chậm phát triển
  addiction_trouble: nghiện, cai thuốc lá
  thread_veins: giãn mao mạch, mao mạch
  swelling: phù nề
  nosebleed: chảy máu cam, chảy máu mũi
  foreign_body: dị vật, hóc xương
  cataract: đục thủy tinh thể, cườm khô, cườm, thủy tinh thể, đục thể thủy tinh
  glaucoma: glôcôm, glocom, cườm nước, tăng nhãn áp, thiên đầu thống
  stye: lẹo, chắp, lên lẹo, mụt lẹo
  short_sight: cận thị, loạn thị, viễn thị, lão thị, bị cận, mắt cận
  squint: lác, mắt lác, nhược thị
  dry_eye: khô mắt
  pterygium: mộng thịt, mộng mắt, mổ mộng
  drooping: sụp mí, chảy xệ
  chipped_tooth: mẻ răng, răng mẻ, vỡ răng, gãy răng
  missing_tooth: mất răng, trồng răng
  stained_teeth: răng vàng, răng ố, ố vàng
  came_off: rớt, bung, sút
  grinding: nghiến răng, nghiến
  gum_disease: viêm nướu, viêm lợi, tụt lợi, chảy máu chân răng, viêm nha chu
  mouth_trouble: hôi miệng, nhiệt miệng
  psoriasis: vảy nến
  rosacea: trứng cá đỏ, demodex
  keratosis: dày sừng
  milia: hạt kê, u vàng
  molluscum: u mềm lây
  genital_wart: sùi mào gà
  angioma: u máu
  stretch_marks: rạn da
  cellulite: sần vỏ cam
  fat: mỡ bụng, mỡ thừa
  double_chin: nọng cằm
  sweating: mồ hôi, hôi nách, tăng tiết mồ hôi
  corn: chai chân, mắt cá chân chai, vết chai
  bunion: vẹo ngón cái
  heel_spur: gai gót, gai gót chân, viêm cân gan chân
  tendon_trouble: viêm gân, viêm quanh khớp vai
  food_intolerance: không dung nạp
  coeliac: gluten
  dysbiosis: loạn khuẩn
  cyst: u nang
  lipoma: u mỡ, u bã, u bã đậu
  abscess: nhọt, áp xe, mụn nhọt, ổ mủ
  polyp: polyp
  nodule: nhân giáp, nhân xơ
  tick: ve cắn
  lyme: lyme
  erosion: lộ tuyến, viêm lộ tuyến
  postnatal: sau sinh, hậu sản, mới sinh, sinh xong
  planning_a_baby: tiền sản, trước mang thai
  chromosomes: hội chứng down, dị tật
  chlamydia: chlamydia
  gonorrhoea: bệnh lậu
  mycoplasma: mycoplasma, trichomonas
  herpes: herpes, hsv
  torch: toxoplasma, cmv, ebv
  worms:
    giun, giun sán, ký sinh trùng, sán chó, toxocara, giun đũa chó, sán, strongyloides, fasciola
  pinworm: giun kim
  strep: liên cầu, gbs
  staph: tụ cầu
  hepatitis_a: viêm gan a
  hepatitis_b: viêm gan b, hbsag, hbv, anti hbs, viêm gan siêu vi b
  hepatitis_c: viêm gan c, hcv
  whooping_cough: ho gà
  polio: bại liệt
  shingles: zona, giời leo
  pneumococcus: phế cầu
  meningitis: não mô cầu, viêm màng não
  rotavirus: rota, rotavirus
  rabies: bệnh dại, chó cắn, mèo cắn, dại
  yellow_fever: sốt vàng
  typhoid: thương hàn
  japanese_encephalitis: viêm não nhật bản
  dengue: sốt xuất huyết, dengue, ns1, sxh
  malaria: sốt rét
  tuberculosis: bệnh lao, lao phổi
  rsv: rsv
  incontinence: són tiểu, tiểu không tự chủ
  jaundice: vàng da
  hives: mề đay, mày đay
  thrush: nấm âm đạo, candida
  fibroids: u xơ, u xơ tử cung, u nang buồng trứng, đa nang

  # Details that a service must have if they are asked for
  trimester_1: quý 1, quý i, ba tháng đầu, 3 tháng đầu
  trimester_2: quý 2, quý ii, ba tháng giữa, 3 tháng giữa
  trimester_3: quý 3, quý iii, ba tháng cuối, 3 tháng cuối
  transvaginal: đầu dò, đầu dò âm đạo, qua đường âm đạo, ngả âm đạo, đường âm đạo
  at_home: tại nhà, đến nhà, tới nhà, tận nhà
  remote: trực tuyến, từ xa, qua video, qua điện thoại, khám online, tư vấn online, online
  sedation: gây mê, không đau, tiền mê, ngủ mê, có mê, an thần
  contrast: cản quang, cản từ, thuốc cản quang, đối quang, tương phản
  driving: lái xe, bằng lái, thi bằng lái, gplx, đổi bằng
  swimming: bơi
  school: đi học, nhập học
  travel: du lịch, đi nước ngoài
  flying: đi máy bay, hãng bay
  work: xin việc, đi làm, thẻ xanh, tuyển dụng
  visa: visa, xuất khẩu lao động, giấy phép lao động, du học
  sport: thể thao
  marriage: tiền hôn nhân, trước khi cưới, sắp cưới, chuẩn bị cưới, kết hôn
  subcutaneous: dưới da
  by_pills: bằng thuốc
  steroid: corticoid
  hyaluronic: chất nhờn, hyaluronic
  lymphatic: dẫn lưu bạch huyết
  relaxing: thư giãn
  zirconia: zirconia, zirconi
  ceramic: emax, toàn sứ
  metal: kim loại
  sapphire: pha lê
  combined_vaccine: 6 trong 1, 5 trong 1, 4 trong 1, 6 in 1, 5 in 1
  four_d: 4 d, 5 d, 3 d, 4 chiều

  # Words that choose among services and rule none out
  first: lần đầu, khám mới, đầu tiên, lần đầu tiên, ban đầu
  repeat: tái khám, khám lại, lần hai, lần 2
  child: nhi, trẻ em, trẻ, bé, em bé, trẻ nhỏ, sơ sinh, trẻ sơ sinh, con nít
  adult: người lớn
  course: liệu trình, gói
  single: 1 buổi, một buổi, buổi lẻ, 1 lần
  check_up: khám sức khỏe, khám tổng quát, ksk, khám sức khỏe tổng quát, gói khám, kiểm tra sức khỏe
  general: tổng quát, thường, cơ bản, định kỳ, đơn giản, thông thường
  extended: chuyên sâu, toàn diện, nâng cao, phức tạp, toàn bộ
  senior: giáo sư, phó giáo sư, tiến sĩ, chuyên gia
  for_women: cho nữ, nữ giới, phụ nữ
  for_men: cho nam, nam giới
  postoperative: sau mổ, sau phẫu thuật, hậu phẫu
  emergency: cấp cứu
  early: thai sớm

  # Words that name no service
  visit:
    khám, khám bệnh, thăm khám, tư vấn, bác sĩ, bác sỹ, bs, bsi, lịch hẹn, lịch khám, chuyên khoa,
    khoa, hội chẩn
  check: kiểm tra, tầm soát, sàng lọc, xem, chẩn đoán, thăm dò, xem thử, coi thử, khám thử
  session: buổi, lần
  and: và, với, cùng, rồi, kèm, thêm, +
  other:
    cho, của, ở, tại, về, bên, vùng, bị, đi, làm, đặt lịch, lịch, hẹn, đăng ký, muốn, cần, gặp, tôi,
    mình, em, anh, chị, con, cháu, ạ, dạ, nhé, nha, ơi, giúp, xin, cái, một, các, là, có, được, hay,
    hoặc, bằng, trái, phải, hai bên, bệnh, dịch vụ, chuyên, giỏi, gấp, phút, nữ, nam, nào, này, thì,
    nhiều, quá, hơi, phòng, ngừa, tui, tớ, mk, mik, e, a, c, ad, shop, bạn, bên mình, bên em, phòng
    khám, chào, xin chào, alo, cảm ơn, vâng, hỏi, cho hỏi, giùm, dùm, với ạ, ko, k, hông, đc, dc,
    nhỉ, vậy, ha, luôn, qua, đến, tới, ghé, định, tính, book, đặt hẹn, đặt chỗ, nhận, còn, để, mà,
    đang, mấy, hai, những, trên, dưới, trong, ngoài, nhỏ, lớn, phương pháp, kỹ thuật, máy, loại, vị
    trí, đơn vị, liều, ml, cm, mm, thuốc, chuẩn, y khoa, số hóa, kỹ thuật số, thẳng, nghiêng, tư
    thế, ngoại vi, vĩnh viễn, công nghệ, chồng, vợ, mẹ, bố, ba, ông, bà, người nhà, trọn gói, thủ
    thuật, có được không, được không, đặt, lấy lịch, lấy số, lấy hẹn, coi, bốc số, xử lý, theo dõi,
    nghi, dạo này, tụi em, cô, chú, miễn dịch tự động, tự động
  other hurt: đau, nhức, viêm, mỏi
  other price: giá, bao nhiêu, nhiêu, bn, chi phí, giá sao, bao tiền, nhiêu tiền, giá cả
  other advice:
    có nên, có cần, nên, tại sao, là gì, có sao không, nguy hiểm, thế nào, làm sao, kết quả, khi
    nào, bao lâu, đã, xong, ở đâu, nhịn ăn, chuẩn bị
  other without:
    không, chưa gồm, chưa bao gồm, không bao gồm, không gồm, không có, không tiêm, không dùng
  other after: sau, trước, sau khi, trước khi
  other along: kèm theo
  other offer: bên mình có, bên em có, phòng khám có, ở đây có, có nhận
  other refers: chỉ định, kêu, bảo, dặn
