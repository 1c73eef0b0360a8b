# An invented ear, nose and throat clinic. docs/clinic/config.md explains every key.
version: 1
id: ent-ru
name: {ru: ЛОР-клиника «Камертон», en: Kamerton ENT Clinic, vi: Phòng khám Tai Mũi Họng Kamerton}
languages: [ru, en, vi]
timezone: Europe/Moscow
country: RU
currency: RUB
phone: +7 495 000-00-00
emergency_number: "103"
out_of_hours:
  ru: Пока клиника закрыта, обратитесь в дежурный ЛОР-стационар или позвоните 103.
  en: While we are closed, go to a hospital with an ENT doctor on duty, or call 103.
  vi: Trong lúc phòng khám đóng cửa, anh/chị đến bệnh viện có bác sĩ trực hoặc gọi 103 ạ.
after_booking:
  ru: Приходите за 5 минут до приёма и возьмите с собой паспорт.
  en: Please arrive 5 minutes early and bring your passport.
  vi: Anh/chị vui lòng đến trước 5 phút và mang theo hộ chiếu ạ.
hours: {mon-sat: 09:00-18:00}

branches:
  main: {name: {ru: На Садовой, en: Sadovaya}, address: "ул. Садовая, 9"}

doctors:
  orlov:
    name: {ru: Орлов Михаил Андреевич, en: Dr Mikhail Orlov, vi: BS. Mikhail Orlov}
    sex: male
    speciality: &ent {ru: ЛОР-врач, en: ENT doctor, vi: bác sĩ tai mũi họng}
  belov:
    name: {ru: Белов Сергей Петрович, en: Dr Sergey Belov, vi: BS. Sergey Belov}
    sex: male
    speciality: *ent
  zaitseva:
    name: {ru: Зайцева Ольга Николаевна, en: Dr Olga Zaitseva, vi: BS. Olga Zaitseva}
    sex: female
    speciality: {ru: детский ЛОР-врач, en: children's ENT doctor, vi: bác sĩ tai mũi họng nhi}

services:
  primary_lor:
    name: {ru: Первичный приём ЛОР-врача, en: First ENT visit, vi: Khám tai mũi họng lần đầu}
    price: 2300
    doctors: [orlov, belov]
    aliases: [лор, отоларинголог, оториноларинголог, ухогорлонос, первичный, консультация, ENT, tai mũi họng]
    extra_costs: &extra
      ru: Эндоскопия, процедуры и анализы на приёме оплачиваются отдельно.
      en: Endoscopy, procedures and tests during the visit are paid separately.
      vi: Nội soi, thủ thuật và xét nghiệm trong buổi khám được tính phí riêng ạ.
    preparation: &results
      ru: Если есть снимки или прежние заключения, захватите их.
      en: Bring any scans or earlier reports that you have.
      vi: Anh/chị mang theo phim chụp hoặc kết quả khám cũ nếu có ạ.
  repeat_lor:
    name: {ru: Повторный приём ЛОР-врача, en: Follow-up ENT visit, vi: Tái khám tai mũi họng}
    price: 1800
    doctors: [orlov, belov]
    aliases: [повторный, повторно, follow-up, tái khám]
    extra_costs: *extra
    preparation: *results
  child_lor:
    name: {ru: Приём детского ЛОР-врача, en: Children's ENT visit, vi: Khám tai mũi họng nhi}
    price: 2500
    doctors: [zaitseva]
    for_children: true
    aliases: [детский лор, детский приём, детский врач]
    extra_costs: *extra
    preparation:
      ru: Возьмите свидетельство о рождении ребёнка.
      en: Bring the child's birth certificate.
      vi: Anh/chị mang theo giấy khai sinh của bé ạ.
  endoscopy:
    name: {ru: Эндоскопия, en: Endoscopy, vi: Nội soi}
    price: 1500
    doctors: [orlov]
    aliases: [эндоскоп, видеоэндоскопия]
    preparation:
      ru: Не ешьте за 2 часа до исследования.
      en: Do not eat for 2 hours beforehand.
      vi: Anh/chị không ăn trong 2 giờ trước khi nội soi ạ.

flows:
  - ../flows/guided.yaml
  - ../flows/move.yaml
  - ../flows/cancel.yaml
  - ../flows/my_visits.yaml
  - ../flows/confirm_visit.yaml
  - ../flows/yearly_check.yaml
knowledge: {folder: ../knowledge/ent-ru}
booking: {times_per_offer: 2, notice: 1h, days_ahead: 60}
reminders: {before: [24h, 2h], quiet_hours: 21:00-08:00}
