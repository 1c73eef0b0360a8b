# The config of a clinic that is set up on the desk. It promises patients nothing.
version: 1
id: clinic
name: {en: New clinic, ru: Новая клиника, vi: Phòng khám mới}
languages: [en, ru, vi]
timezone: UTC
country: GB
currency: GBP
phone: ""
emergency_number: "112"
hours: {mon-fri: 09:00-18:00}
branches:
  main: {name: {en: Main, ru: Основной, vi: Cơ sở chính}, address: ""}
doctors:
  _example: {name: {en: No doctors yet, ru: Врачей пока нет, vi: Chưa có bác sĩ}, hours: {}}
services:
  _example: {name: {en: A visit, ru: Приём, vi: Khám bệnh}, staff_only: true}
booking: {require: [full_name, phone]}
