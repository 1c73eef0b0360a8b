# An invented family practice. docs/clinic/config.md explains every key.
version: 1
id: demo
name: Riverside Family Clinic
languages: [en, ru, vi]
timezone: Europe/London
country: GB
currency: GBP
phone: 020 7946 0000
emergency_number: "999"
out_of_hours:
  en: While we are closed, call NHS 111 for urgent help.
  ru: Пока мы закрыты, за срочной помощью звоните в NHS по номеру 111.
  vi: Trong lúc phòng khám đóng cửa, anh/chị gọi NHS 111 để được hỗ trợ gấp ạ.
after_booking:
  en: Please arrive 10 minutes early.
  ru: Пожалуйста, приходите за 10 минут до приёма.
  vi: Anh/chị vui lòng đến trước 10 phút ạ.
hours: {mon-sat: 08:00-18:00}

branches:
  main: {name: Riverside, address: 14 Mill Lane}

doctors:
  lee:
    name: Dr Hannah Lee
    sex: female
    speciality: {en: GP, ru: терапевт, vi: bác sĩ đa khoa}
    aliases: [Ханна Ли]
  patel:
    name: Dr Omar Patel
    sex: male
    speciality: {en: GP and skin specialist, ru: терапевт и дерматолог, vi: bác sĩ đa khoa và da liễu}
    aliases: [Патель]
  novak:
    name: Dr Eva Novak
    sex: female
    speciality: {en: children's doctor, ru: педиатр, vi: bác sĩ nhi}
    aliases: [Новак]

services:
  check_up:
    name: {en: General check-up, ru: Общий осмотр, vi: Khám tổng quát}
    price: 90
    doctors: [lee, patel]
    aliases: [check-up, checkup, physical, health check, consultation, осмотр, чекап, khám sức khỏe]
  skin_check:
    name: {en: Skin and mole check, ru: Осмотр кожи и родинок, vi: Khám da và nốt ruồi}
    price: 120
    doctors: [patel]
    aliases: [skin check, mole check, mole, skin, dermatologist, родинка, дерматолог, nốt ruồi, khám da]
    preparation:
      en: Come without make-up or nail varnish.
      ru: Приходите без макияжа и лака на ногтях.
      vi: Anh/chị không trang điểm và không sơn móng khi đến khám ạ.
  child_visit:
    name: {en: Children's appointment, ru: Детский приём, vi: Khám nhi}
    price: 70
    doctors: [novak]
    for_children: true
    aliases: [child's appointment, paediatrician, pediatrician, children's doctor, педиатр]

flows:
  - ../flows/quick.yaml
  - ../flows/move.yaml
  - ../flows/cancel.yaml
  - ../flows/my_visits.yaml
  - ../flows/confirm_visit.yaml
  - ../flows/yearly_check.yaml
  - ../flows/visit_check.yaml
knowledge: {folder: ../knowledge/demo}
booking: {times_per_offer: 3, notice: 1h, days_ahead: 60}
reminders: {before: [24h, 2h], quiet_hours: 21:00-08:00}
