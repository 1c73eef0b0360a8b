# An invented skin clinic. docs/clinic/config.md explains every key.
version: 1
id: derma-vi
name: {vi: Phòng khám Da liễu An Nhiên, en: An Nhien Skin Clinic, ru: Дерматологическая клиника «Ан Ньен»}
languages: [vi, en, ru]
timezone: Asia/Ho_Chi_Minh
country: VN
currency: VND
phone: 028 0000 0000
emergency_number: "115"
out_of_hours:
  vi: Trong lúc phòng khám đóng cửa, anh/chị đến khoa cấp cứu gần nhất hoặc gọi 115 ạ.
  en: While we are closed, go to the nearest emergency department or call 115.
  ru: Пока клиника закрыта, обратитесь в ближайшую больницу или позвоните 115.
after_booking:
  vi: Anh/chị vui lòng đến trước 10 phút ạ.
  en: Please arrive 10 minutes early.
  ru: Пожалуйста, приходите за 10 минут до приёма.
hours: {mon-sat: 08:00-18:00}

branches:
  main: {name: Lê Lợi, address: 25 Lê Lợi}

doctors:
  lan:
    name: BS. Nguyễn Thị Lan
    sex: female
    speciality: &skin {vi: bác sĩ da liễu, en: dermatologist, ru: дерматолог}
    aliases: [Лан]
  minh:
    name: BS. Trần Quang Minh
    sex: male
    speciality: *skin
    aliases: [Минь]

services:
  soi_da:
    name: {vi: Soi da, en: Skin analysis, ru: Диагностика кожи}
    price: 200000
    doctors: [lan, minh]
    aliases: [phân tích da, skin scan]
    preparation: &bare
      vi: Anh/chị không trang điểm khi đến khám ạ.
      en: Come without make-up.
      ru: Приходите без макияжа.
  kham_da_lieu:
    name: {vi: Khám da liễu, en: Dermatology consultation, ru: Консультация дерматолога}
    price: 300000
    doctors: [lan, minh]
    aliases: [khám da, da liễu, dermatologist, дерматолог]
    preparation: *bare
  tri_mun:
    name: {vi: Điều trị mụn, en: Acne treatment, ru: Лечение акне}
    price: 500000
    doctors: [lan]
    aliases: [khám mụn, trị mụn, nặn mụn, lấy nhân mụn, chữa mụn, acne, акне]
    preparation: *bare

flows:
  - ../flows/quick.yaml
  - ../flows/move.yaml
  - ../flows/cancel.yaml
  - ../flows/my_visits.yaml
  - ../flows/confirm_visit.yaml
  - ../flows/yearly_check.yaml
knowledge: {folder: ../knowledge/derma-vi}
booking: {times_per_offer: 3, notice: 1h, days_ahead: 60}
reminders: {before: [24h, 2h], quiet_hours: 21:00-08:00}
