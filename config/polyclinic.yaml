# An invented polyclinic with two branches. docs/clinic/catalogue.md explains its services and rotas.
# It has no aliases: services are found from their names and their doctors' specialities.
version: 1
id: polyclinic
name: {en: Harbour Medical Centre, ru: Медицинский центр «Харбор», vi: Phòng khám Đa khoa Harbour}
languages: [en, ru, vi]
timezone: Europe/London
country: GB
currency: GBP
phone: 0117 496 0000
emergency_number: "999"
out_of_hours:
  en: While we are closed, call NHS 111 for urgent help.
  ru: Пока мы закрыты, за срочной помощью звоните в NHS по номеру 111.
  vi: Trong lúc phòng khám đóng cửa, anh/chị gọi NHS 111 để được hỗ trợ gấp ạ.
after_booking:
  en: Please arrive 10 minutes early and bring photo ID.
  ru: Пожалуйста, приходите за 10 минут и возьмите документ с фотографией.
  vi: Anh/chị vui lòng đến trước 10 phút và mang theo giấy tờ có ảnh ạ.
hours: {mon-sat: 08:00-20:00, sun: 09:00-15:00}

branches:
  quayside: {name: Quayside, address: 3 Anchor Road}
  hillcrest: {name: Hillcrest, address: 58 Beacon Street, hours: {mon-sat: 08:00-20:00}}

doctors:
  whitfield:
    name: Dr Clare Whitfield
    sex: female
    speciality: &gp {en: GP, ru: терапевт, vi: bác sĩ đa khoa}
    profile:
      en: A family doctor for 18 years, with an interest in diabetes and blood pressure.
      ru: Семейный врач с 18-летним стажем, много работает с диабетом и давлением.
      vi: Bác sĩ gia đình 18 năm kinh nghiệm, chuyên về tiểu đường và huyết áp.
    rota:  # Mornings one week, evenings the next.
      starts: 2026-01-05
      weeks: [{mon-fri: 08:00-14:00}, {mon-fri: 14:00-20:00}]
  adeyemi:
    name: Dr Samuel Adeyemi
    sex: male
    speciality: *gp
    profile:
      en: Does our travel and driving medicals, and speaks French.
      ru: Проводит осмотры для водителей и перед поездками, говорит по-французски.
      vi: Phụ trách khám sức khỏe lái xe và du lịch, nói được tiếng Pháp.
    branch: hillcrest
    rota:  # Two days on, two days off.
      starts: 2026-01-05
      days: [08:00-20:00, 08:00-20:00, off, off]
      only_on: mon-sat
    breaks: [13:00-14:00]
  brennan:
    name: Dr Niamh Brennan
    sex: female
    speciality: {en: paediatrician, ru: педиатр, vi: bác sĩ nhi khoa}
    hours: {"mon, wed, fri": 09:00-16:00, sat: 09:00-13:00}
    elsewhere: {hillcrest: {"tue, thu": 09:00-16:00}}
    ages: {max: 17}
  rahman:
    name: Prof Tariq Rahman
    sex: male
    speciality: {en: cardiologist, ru: кардиолог, vi: bác sĩ tim mạch}
    hours: {"mon, thu": 10:00-18:00}
    rota: {starts: 2026-01-05, weeks: [{sat: 09:00-13:00}, {}]}  # And every other Saturday.
  lindqvist:
    name: Dr Erik Lindqvist
    sex: male
    speciality: {en: neurologist, ru: невролог, vi: bác sĩ thần kinh}
    rota:  # A week at each branch in turn.
      - {starts: 2026-01-05, weeks: [{tue-fri: 09:00-17:00}, {}]}
      - {starts: 2026-01-05, weeks: [{}, {tue-fri: 11:00-19:00}], branch: hillcrest}
  castellano:
    name: Dr Lucia Castellano
    sex: female
    speciality: &gynae {en: gynaecologist, ru: гинеколог, vi: bác sĩ sản phụ khoa}
    profile:
      en: A consultant of 22 years, who also does our pregnancy scans.
      ru: Врач с 22-летним стажем, сама проводит УЗИ при беременности.
      vi: Bác sĩ 22 năm kinh nghiệm, trực tiếp siêu âm thai.
    hours: {mon-thu: 09:00-15:00}
  moss:
    name: Dr Daniel Moss
    sex: male
    speciality: *gynae
    profile:
      en: Has an interest in contraception and the menopause, and works evenings.
      ru: Занимается контрацепцией и менопаузой, принимает по вечерам.
      vi: Chuyên về tránh thai và mãn kinh, có khám buổi tối.
    branch: hillcrest
    hours: {"tue, wed, fri": 14:00-20:00}
  haddad:
    name: Dr Yusuf Haddad
    sex: male
    speciality: {en: ENT doctor, ru: ЛОР-врач, vi: bác sĩ tai mũi họng}
    rota: {odd_dates: 08:00-14:00, even_dates: 14:00-20:00, only_on: mon-fri}
  tanaka:
    name: Dr Mei Tanaka
    sex: female
    speciality: {en: dermatologist, ru: дерматолог, vi: bác sĩ da liễu}
    branch: hillcrest
    hours: {"mon, wed, sat": 09:00-17:00}
    shifts: {2027-02-07: {quayside: 09:00-15:00}, 2027-02-10: 13:00-19:00}
  kowalski:
    name: Mr Adam Kowalski
    sex: male
    speciality: {en: orthopaedic surgeon, ru: травматолог-ортопед, vi: bác sĩ cơ xương khớp}
    hours: {"tue, fri": 09:00-18:00}
    elsewhere: {hillcrest: {wed: 09:00-18:00}}
    days_off: [2027-08-02..2027-08-15]
  desai:
    name: Dr Priya Desai
    sex: female
    speciality: {en: radiologist, ru: врач УЗД, vi: bác sĩ chẩn đoán hình ảnh}
    hours: {mon-fri: 08:00-16:00, sun: 09:00-15:00}
    breaks: [12:00-12:30]
  fletcher:
    name: Joanne Fletcher
    sex: female
    speciality: {en: physiotherapist, ru: физиотерапевт, vi: kỹ thuật viên phục hồi chức năng}
    branch: hillcrest
    starts: 2026-03-02
    hours: {mon-fri: 10:00-19:00}

categories:
  visits: {name: {en: Consultations, ru: Консультации, vi: Khám bệnh}}
  ultrasound: {name: {en: Ultrasound, ru: УЗИ, vi: Siêu âm}}
  xray: {name: {en: X-ray, ru: Рентген, vi: X-quang}}
  procedures: {name: {en: Procedures, ru: Процедуры, vi: Thủ thuật}}
  physio: {name: {en: Physiotherapy, ru: Физиотерапия, vi: Vật lý trị liệu}}
  vaccines: {name: {en: Vaccinations, ru: Прививки, vi: Tiêm chủng}}
  medicals: {name: {en: Medicals, ru: Медосмотры и справки, vi: Khám sức khỏe}}
  tests: {name: {en: Lab tests, ru: Анализы, vi: Xét nghiệm}}

default_service: gp
specialities:
  general_practice: {treats: [diabetes, thyroid]}  # There is no endocrinologist here.
  orthopaedics: {treats: [back, lower back]}

services:
  gp:
    name: {en: GP appointment, ru: Приём терапевта, vi: Khám đa khoa}
    category: visits
    price: 85
    minutes: 20
    doctors: [whitfield, adeyemi]
  gp_long:
    name: {en: Extended GP appointment, ru: Расширенный приём терапевта, vi: Khám đa khoa chuyên sâu}
    category: visits
    price: 130
    minutes: 40
    doctors: [whitfield, adeyemi]
  gp_video:
    name: {en: Video GP appointment, ru: Онлайн-консультация терапевта, vi: Khám đa khoa trực tuyến}
    category: visits
    price: 60
    minutes: 20
    doctors: [whitfield, adeyemi]
  paediatrics_first:
    name: {en: "Paediatrician, first visit", ru: Первичный приём педиатра, vi: Khám nhi khoa lần đầu}
    category: visits
    price: 140
    doctors: [brennan]
    for_children: true
  paediatrics_repeat:
    name: {en: "Paediatrician, follow-up", ru: Повторный приём педиатра, vi: Tái khám nhi khoa}
    category: visits
    price: 95
    minutes: 20
    doctors: [brennan]
    for_children: true
  cardiology_first:
    name: {en: "Cardiologist, first visit", ru: Первичный приём кардиолога, vi: Khám tim mạch lần đầu}
    category: visits
    price: 240
    doctors: [rahman]
  cardiology_repeat:
    name: {en: "Cardiologist, follow-up", ru: Повторный приём кардиолога, vi: Tái khám tim mạch}
    category: visits
    price: 160
    minutes: 20
    doctors: [rahman]
  neurology_first:
    name: {en: "Neurologist, first visit", ru: Первичный приём невролога, vi: Khám thần kinh lần đầu}
    category: visits
    price: 230
    doctors: [lindqvist]
  neurology_repeat:
    name: {en: "Neurologist, follow-up", ru: Повторный приём невролога, vi: Tái khám thần kinh}
    category: visits
    price: 150
    minutes: 20
    doctors: [lindqvist]
  gynaecology_first:
    name: {en: "Gynaecologist, first visit", ru: Первичный приём гинеколога, vi: Khám phụ khoa lần đầu}
    category: visits
    price: 170
    doctors: [castellano, moss]
    by_doctor: {castellano: {price: 220, minutes: 45}}
  gynaecology_repeat:
    name: {en: "Gynaecologist, follow-up", ru: Повторный приём гинеколога, vi: Tái khám phụ khoa}
    category: visits
    price: 120
    minutes: 20
    doctors: [castellano, moss]
    by_doctor: {castellano: {price: 150}}
  ent_first:
    name: {en: "ENT doctor, first visit", ru: Первичный приём ЛОР-врача, vi: Khám tai mũi họng lần đầu}
    category: visits
    price: 190
    doctors: [haddad]
  ent_repeat:
    name: {en: "ENT doctor, follow-up", ru: Повторный приём ЛОР-врача, vi: Tái khám tai mũi họng}
    category: visits
    price: 125
    minutes: 20
    doctors: [haddad]
  child_ent_first:
    name:
      en: Children's ENT doctor, first visit
      ru: Первичный приём детского ЛОР-врача
      vi: Khám tai mũi họng nhi lần đầu
    category: visits
    price: 170
    doctors: [haddad]
    for_children: true
  child_ent_repeat:
    name:
      en: Children's ENT doctor, follow-up
      ru: Повторный приём детского ЛОР-врача
      vi: Tái khám tai mũi họng nhi
    category: visits
    price: 115
    minutes: 20
    doctors: [haddad]
    for_children: true
  dermatology_first:
    name: {en: "Dermatologist, first visit", ru: Первичный приём дерматолога, vi: Khám da liễu lần đầu}
    category: visits
    price: 195
    doctors: [tanaka]
  dermatology_repeat:
    name: {en: "Dermatologist, follow-up", ru: Повторный приём дерматолога, vi: Tái khám da liễu}
    category: visits
    price: 130
    minutes: 20
    doctors: [tanaka]
  orthopaedics_first:
    name:
      en: Orthopaedic surgeon, first visit
      ru: Первичный приём травматолога-ортопеда
      vi: Khám cơ xương khớp lần đầu
    category: visits
    price: 210
    doctors: [kowalski]
  orthopaedics_repeat:
    name: {en: "Orthopaedic surgeon, follow-up", ru: Повторный приём травматолога-ортопеда, vi: Tái khám cơ xương khớp}
    category: visits
    price: 140
    minutes: 20
    doctors: [kowalski]

  us_abdomen:
    name: {en: Abdominal ultrasound, ru: УЗИ органов брюшной полости, vi: Siêu âm ổ bụng}
    category: ultrasound
    price: 190
    doctors: [desai]
    preparation: &fasting
      en: Do not eat for 6 hours beforehand. You may drink water.
      ru: Не ешьте 6 часов до исследования. Воду пить можно.
      vi: Anh/chị nhịn ăn 6 giờ trước khi làm, có thể uống nước lọc ạ.
  us_kidneys:
    name: {en: Kidney ultrasound, ru: УЗИ почек, vi: Siêu âm thận}
    category: ultrasound
    price: 150
    minutes: 20
    doctors: [desai]
  us_kidneys_bladder:
    name: {en: Kidney and bladder ultrasound, ru: УЗИ почек и мочевого пузыря, vi: Siêu âm thận và bàng quang}
    category: ultrasound
    price: 180
    doctors: [desai]
    preparation: &full_bladder
      en: Drink a litre of water an hour beforehand, and come with a full bladder.
      ru: За час выпейте литр воды и приходите с полным мочевым пузырём.
      vi: Anh/chị uống 1 lít nước trước 1 giờ và nhịn tiểu ạ.
  us_pelvis:
    name: {en: Pelvic ultrasound, ru: УЗИ органов малого таза, vi: Siêu âm vùng chậu}
    category: ultrasound
    price: 185
    doctors: [desai, castellano]
    preparation: *full_bladder
  us_thyroid:
    name: {en: Thyroid ultrasound, ru: УЗИ щитовидной железы, vi: Siêu âm tuyến giáp}
    category: ultrasound
    price: 150
    minutes: 20
    doctors: [desai]
  us_breast:
    name: {en: Breast ultrasound, ru: УЗИ молочных желёз, vi: Siêu âm tuyến vú}
    category: ultrasound
    price: 195
    doctors: [desai]
  us_testes:
    name: {en: Testicular ultrasound, ru: УЗИ органов мошонки, vi: Siêu âm tinh hoàn}
    category: ultrasound
    price: 160
    minutes: 20
    doctors: [desai]
  us_soft_tissue:
    name: {en: Soft tissue ultrasound, ru: УЗИ мягких тканей, vi: Siêu âm phần mềm}
    category: ultrasound
    price: 140
    minutes: 20
    doctors: [desai]
  us_knee:
    name: {en: Knee ultrasound, ru: УЗИ коленного сустава, vi: Siêu âm khớp gối}
    category: ultrasound
    price: 165
    minutes: 20
    doctors: [desai]
  us_shoulder:
    name: {en: Shoulder ultrasound, ru: УЗИ плечевого сустава, vi: Siêu âm khớp vai}
    category: ultrasound
    price: 165
    minutes: 20
    doctors: [desai]
  us_leg_veins:
    name: {en: Doppler of the leg veins, ru: Дуплекс вен ног, vi: Siêu âm Doppler tĩnh mạch chân}
    category: ultrasound
    price: 230
    minutes: 40
    doctors: [desai]
  us_neck_arteries:
    name: {en: Doppler of the neck arteries, ru: Дуплекс артерий шеи, vi: Siêu âm Doppler động mạch cổ}
    category: ultrasound
    price: 230
    doctors: [desai]
  us_pregnancy_1:
    name:
      en: Pregnancy ultrasound, first trimester
      ru: УЗИ при беременности, первый триместр
      vi: Siêu âm thai 3 tháng đầu
    category: ultrasound
    price: 120
    doctors: [castellano]
  us_pregnancy_2:
    name:
      en: Pregnancy ultrasound, second trimester
      ru: УЗИ при беременности, второй триместр
      vi: Siêu âm thai 3 tháng giữa
    category: ultrasound
    price: 210
    minutes: 45
    doctors: [castellano]
  us_pregnancy_3:
    name:
      en: Pregnancy ultrasound, third trimester
      ru: УЗИ при беременности, третий триместр
      vi: Siêu âm thai 3 tháng cuối
    category: ultrasound
    price: 170
    doctors: [castellano]
  echo:
    name: {en: Echocardiogram, ru: Эхокардиография, vi: Siêu âm tim}
    category: ultrasound
    price: 320
    minutes: 45
    doctors: [rahman]

  xray_chest:
    name: {en: Chest X-ray, ru: Рентген грудной клетки, vi: Chụp X-quang ngực}
    category: xray
    price: 95
    minutes: 15
    doctors: [desai]
  xray_spine:
    name: {en: Spine X-ray, ru: Рентген позвоночника, vi: Chụp X-quang cột sống}
    category: xray
    price: 120
    minutes: 15
    doctors: [desai]
  xray_joint:
    name: {en: X-ray of one joint, ru: Рентген одного сустава, vi: Chụp X-quang một khớp}
    category: xray
    price: 95
    minutes: 15
    doctors: [desai]
  xray_hand_foot:
    name: {en: X-ray of a hand or foot, ru: Рентген кисти или стопы, vi: Chụp X-quang bàn tay hoặc bàn chân}
    category: xray
    price: 90
    minutes: 15
    doctors: [desai]
  xray_sinuses:
    name: {en: Sinus X-ray, ru: Рентген пазух носа, vi: Chụp X-quang xoang}
    category: xray
    price: 90
    minutes: 15
    doctors: [desai]

  ecg:
    name: {en: ECG, ru: ЭКГ, vi: Điện tim}
    category: procedures
    price: 70
    minutes: 15
    doctors: [whitfield, adeyemi, rahman]
  holter:
    name: {en: "Holter monitor, 24 hours", ru: "Холтер, 24 часа", vi: Holter điện tim 24 giờ}
    category: procedures
    price: 210
    minutes: 20
    doctors: [rahman]
  pressure_monitor:
    name: {en: 24-hour blood pressure monitor, ru: Суточное мониторирование давления, vi: Holter huyết áp 24 giờ}
    category: procedures
    price: 150
    minutes: 20
    doctors: [rahman]
  stress_test:
    name: {en: Exercise ECG, ru: ЭКГ с нагрузкой, vi: Điện tim gắng sức}
    category: procedures
    price: 290
    minutes: 45
    doctors: [rahman]
  spirometry:
    name: {en: Spirometry, ru: Спирометрия, vi: Đo chức năng hô hấp}
    category: procedures
    price: 75
    minutes: 20
    doctors: [whitfield, adeyemi]
  nerve_conduction:
    name: {en: Nerve conduction study, ru: Электронейромиография, vi: Đo điện cơ}
    category: procedures
    price: 350
    minutes: 60
    doctors: [lindqvist]
    price_to: 520
  smear:
    name: {en: Cervical smear, ru: Мазок на цитологию, vi: Xét nghiệm Pap}
    category: procedures
    price: 110
    minutes: 20
    doctors: [whitfield, castellano, moss]
  colposcopy:
    name: {en: Colposcopy, ru: Кольпоскопия, vi: Soi cổ tử cung}
    category: procedures
    price: 340
    doctors: [castellano]
  coil_fitting:
    name: {en: Coil fitting, ru: Установка спирали, vi: Đặt vòng tránh thai}
    category: procedures
    price: 280
    minutes: 45
    doctors: [castellano, moss]
    price_is_from: true
  coil_removal:
    name: {en: Coil removal, ru: Удаление спирали, vi: Tháo vòng tránh thai}
    category: procedures
    price: 120
    minutes: 20
    doctors: [castellano, moss]
  earwax:
    name: {en: Earwax removal, ru: Удаление серной пробки, vi: Lấy ráy tai}
    category: procedures
    price: 80
    minutes: 20
    doctors: [haddad]
  nasal_endoscopy:
    name: {en: Endoscopy of the nose and throat, ru: Эндоскопия носа и горла, vi: Nội soi mũi họng}
    category: procedures
    price: 210
    minutes: 20
    doctors: [haddad]
  hearing_test:
    name: {en: Hearing test, ru: Аудиометрия, vi: Đo thính lực}
    category: procedures
    price: 90
    doctors: [haddad]
  mole_mapping:
    name: {en: Mole mapping, ru: Дерматоскопия родинок, vi: Soi da nốt ruồi}
    category: procedures
    price: 220
    minutes: 45
    doctors: [tanaka]
  mole_removal:
    name: {en: Mole removal, ru: Удаление родинки, vi: Tẩy nốt ruồi}
    category: procedures
    price: 320
    minutes: 45
    doctors: [tanaka]
    price_is_from: true
  wart_removal:
    name: {en: Wart removal, ru: Удаление бородавки, vi: Đốt mụn cóc}
    category: procedures
    price: 140
    minutes: 20
    doctors: [tanaka]
    price_is_from: true
  skin_tag_removal:
    name: {en: Skin tag removal, ru: Удаление папилломы, vi: Đốt mụn thịt}
    category: procedures
    price: 120
    minutes: 20
    doctors: [tanaka]
    price_to: 260
  skin_biopsy:
    name: {en: Skin biopsy, ru: Биопсия кожи, vi: Sinh thiết da}
    category: procedures
    price: 290
    doctors: [tanaka]
  joint_injection:
    name: {en: Joint injection, ru: Внутрисуставная инъекция, vi: Tiêm khớp}
    category: procedures
    price: 190
    minutes: 20
    doctors: [kowalski]
    price_to: 340
  stitches:
    name: {en: Removal of stitches, ru: Снятие швов, vi: Cắt chỉ}
    category: procedures
    price: 45
    minutes: 15
    doctors: [whitfield, adeyemi]
  dressing:
    name: {en: Wound dressing, ru: Перевязка, vi: Thay băng}
    category: procedures
    price: 40
    minutes: 15
    doctors: [whitfield, adeyemi]

  physio_first:
    name: {en: "Physiotherapist, first visit", ru: Первичный приём физиотерапевта, vi: Khám phục hồi chức năng lần đầu}
    category: physio
    price: 75
    minutes: 45
    doctors: [fletcher]
  physio_session:
    name: {en: "Physiotherapy, one session", ru: "Физиотерапия, 1 сеанс", vi: "Vật lý trị liệu, 1 buổi"}
    category: physio
    price: 60
    doctors: [fletcher]
  physio_course:
    name:
      en: Physiotherapy, course of 6 sessions
      ru: Физиотерапия, курс 6 сеансов
      vi: Vật lý trị liệu, liệu trình 6 buổi
    category: physio
    price: 320
    doctors: [fletcher]
    course: {sessions: 6, every: 7d}
  shockwave:
    name: {en: "Shockwave therapy, one session", ru: "Ударно-волновая терапия, 1 сеанс", vi: "Sóng xung kích, 1 buổi"}
    category: physio
    price: 95
    doctors: [fletcher]
  shockwave_course:
    name:
      en: Shockwave therapy, course of 3 sessions
      ru: Ударно-волновая терапия, курс 3 сеанса
      vi: Sóng xung kích, liệu trình 3 buổi
    category: physio
    price: 255
    doctors: [fletcher]
    course: {sessions: 3, every: 7d}
  back_massage:
    name: {en: "Back massage, one session", ru: "Массаж спины, 1 сеанс", vi: "Xoa bóp lưng, 1 buổi"}
    category: physio
    price: 50
    doctors: [fletcher]
  back_massage_course:
    name:
      en: Back massage, course of 10 sessions
      ru: Массаж спины, курс 10 сеансов
      vi: Xoa bóp lưng, liệu trình 10 buổi
    category: physio
    price: 420
    doctors: [fletcher]
    course: {sessions: 10, every: 2d}
  neck_massage:
    name: {en: Neck massage, ru: Массаж шеи, vi: Xoa bóp cổ vai gáy}
    category: physio
    price: 45
    doctors: [fletcher]
  acupuncture:
    name: {en: Acupuncture, ru: Иглоукалывание, vi: Châm cứu}
    category: physio
    price: 65
    minutes: 45
    doctors: [fletcher]

  flu_vaccine:
    name: {en: Flu vaccination, ru: Прививка от гриппа, vi: Tiêm phòng cúm}
    category: vaccines
    price: 25
    minutes: 15
    doctors: [whitfield, adeyemi, brennan]
  hepatitis_vaccine:
    name: {en: Hepatitis B vaccination, ru: Прививка от гепатита B, vi: Tiêm phòng viêm gan B}
    category: vaccines
    price: 60
    minutes: 15
    doctors: [whitfield, adeyemi]
  hpv_vaccine:
    name: {en: HPV vaccination, ru: Прививка от ВПЧ, vi: Tiêm phòng HPV}
    category: vaccines
    price: 180
    minutes: 15
    doctors: [whitfield, adeyemi]
  tetanus_vaccine:
    name: {en: Tetanus vaccination, ru: Прививка от столбняка, vi: Tiêm phòng uốn ván}
    category: vaccines
    price: 45
    minutes: 15
    doctors: [whitfield, adeyemi]
  chickenpox_vaccine:
    name: {en: Chickenpox vaccination, ru: Прививка от ветрянки, vi: Tiêm phòng thủy đậu}
    category: vaccines
    price: 80
    minutes: 15
    doctors: [whitfield, adeyemi, brennan]

  health_check:
    name: {en: Full health check, ru: Комплексный чекап, vi: Khám sức khỏe toàn diện}
    category: medicals
    price: 390
    minutes: 60
    doctors: [whitfield, adeyemi]
  driving_medical:
    name: {en: Driving medical, ru: Водительская справка, vi: Giấy khám sức khỏe lái xe}
    category: medicals
    price: 110
    doctors: [adeyemi]
  travel_certificate:
    name: {en: Fit-to-travel certificate, ru: Справка для поездки, vi: Giấy khám sức khỏe du lịch}
    category: medicals
    price: 70
    minutes: 20
    doctors: [adeyemi]

  blood_count:
    name: {en: Full blood count, ru: Общий анализ крови, vi: Công thức máu}
    category: tests
    price: 38
    walk_in: true
    walk_in_hours: &lab {mon-sat: 08:00-11:00}
  biochemistry:
    name: {en: Biochemistry profile, ru: Биохимический анализ крови, vi: Xét nghiệm sinh hóa}
    category: tests
    price: 72
    walk_in: true
    walk_in_hours: *lab
  glucose:
    name: {en: Blood glucose, ru: Глюкоза крови, vi: Đường huyết}
    category: tests
    price: 22
    walk_in: true
    walk_in_hours: *lab
  hba1c:
    name: {en: HbA1c, ru: Гликированный гемоглобин, vi: HbA1c}
    category: tests
    price: 44
    walk_in: true
    walk_in_hours: *lab
  lipids:
    name: {en: Cholesterol and lipids, ru: Холестерин и липиды, vi: Mỡ máu}
    category: tests
    price: 46
    walk_in: true
    walk_in_hours: *lab
  liver_function:
    name: {en: Liver function, ru: Печёночные пробы, vi: Chức năng gan}
    category: tests
    price: 48
    walk_in: true
    walk_in_hours: *lab
  kidney_function:
    name: {en: Kidney function, ru: Креатинин и мочевина, vi: Chức năng thận}
    category: tests
    price: 48
    walk_in: true
    walk_in_hours: *lab
  thyroid_function:
    name:
      en: Thyroid function (TSH, T4)
      ru: Гормоны щитовидной железы (ТТГ, Т4)
      vi: Chức năng tuyến giáp (TSH, T4)
    category: tests
    price: 62
    walk_in: true
    walk_in_hours: *lab
  ferritin:
    name: {en: Ferritin, ru: Ферритин, vi: Ferritin}
    category: tests
    price: 42
    walk_in: true
    walk_in_hours: *lab
  vitamin_d:
    name: {en: Vitamin D, ru: Витамин D, vi: Vitamin D}
    category: tests
    price: 58
    walk_in: true
    walk_in_hours: *lab
  vitamin_b12:
    name: {en: Vitamin B12, ru: Витамин B12, vi: Vitamin B12}
    category: tests
    price: 46
    walk_in: true
    walk_in_hours: *lab
  psa:
    name: {en: PSA, ru: ПСА, vi: PSA}
    category: tests
    price: 56
    walk_in: true
    walk_in_hours: *lab
  hcg:
    name: {en: Pregnancy blood test (hCG), ru: ХГЧ, vi: Beta hCG}
    category: tests
    price: 52
    walk_in: true
    walk_in_hours: *lab
  crp:
    name: {en: CRP, ru: С-реактивный белок, vi: CRP}
    category: tests
    price: 34
    walk_in: true
    walk_in_hours: *lab
  clotting:
    name: {en: Clotting screen, ru: Коагулограмма, vi: Xét nghiệm đông máu}
    category: tests
    price: 54
    walk_in: true
    walk_in_hours: *lab
  blood_group:
    name: {en: Blood group, ru: Группа крови, vi: Nhóm máu}
    category: tests
    price: 40
    walk_in: true
    walk_in_hours: *lab
  hiv:
    name: {en: HIV test, ru: Анализ на ВИЧ, vi: Xét nghiệm HIV}
    category: tests
    price: 50
    walk_in: true
    walk_in_hours: *lab
  sti:
    name: {en: STI test, ru: Анализ на половые инфекции, vi: Xét nghiệm bệnh lây qua đường tình dục}
    category: tests
    price: 145
    walk_in: true
    walk_in_hours: *lab
  allergy_panel:
    name: {en: Allergy blood test, ru: Анализ крови на аллергены, vi: Xét nghiệm máu tìm dị nguyên}
    category: tests
    price: 230
    walk_in: true
    walk_in_hours: *lab
  urine:
    name: {en: Urine test, ru: Общий анализ мочи, vi: Xét nghiệm nước tiểu}
    category: tests
    price: 24
    walk_in: true
    walk_in_hours: *lab
  urine_culture:
    name: {en: Urine culture, ru: Посев мочи, vi: Nuôi cấy nước tiểu}
    category: tests
    price: 48
    walk_in: true
    walk_in_hours: *lab
  stool:
    name: {en: Stool test, ru: Анализ кала, vi: Xét nghiệm phân}
    category: tests
    price: 65
    walk_in: true
    walk_in_hours: *lab

flows:
  - ../flows/quick.yaml
  - ../flows/move.yaml
  - ../flows/cancel.yaml
  - ../flows/my_visits.yaml
  - ../flows/confirm_visit.yaml
  - ../flows/yearly_check.yaml
knowledge: {folder: ../knowledge/polyclinic}
booking: {times_per_offer: 3, notice: 1h, days_ahead: 90, max_open: 20}
reminders: {before: [24h, 2h], quiet_hours: 21:00-08:00}
