# yaml-language-server: $schema=schemas/clinic.schema.json
# After an edit, run `clinicbot check --clinic` with this folder. docs/config.md has every key.
# A value that was edited on the desk wins over this file: see Clinic, then History, there.
version: 1

# Names the clinic's data. Set it once, since a new id starts from nothing.
id: clinic

# Any text that patients read can be one text, or one for each language: {en: ..., ru: ...}
name: Riverside Family Clinic

# The first is the clinic's own. The bot knows en, ru and vi.
languages: [en, ru, vi]

# The time zone, the country whose phone numbers are local, and the currency of prices.
timezone: Europe/London
country: GB
currency: GBP

# Patients are given these two numbers. Check both.
phone: 020 7946 0000
emergency_number: "999"

# What to do about an urgent trouble while the clinic is closed.
out_of_hours:
  en: While we are closed, call NHS 111 for urgent help.
  ru: Пока мы закрыты, за срочной помощью звоните в NHS по номеру 111.
  vi: Trong lúc phòng khám đóng cửa, anh/chị gọi NHS 111 để được hỗ trợ gấp ạ.

# Said after every booking.
after_booking:
  en: Please arrive 10 minutes early.
  ru: Пожалуйста, приходите за 10 минут до приёма.
  vi: Anh/chị vui lòng đến trước 10 phút ạ.

# Like {mon-fri: "09:00-13:00, 14:00-18:00", sat: 10:00-14:00}. A day that is left out is closed.
hours: {mon-sat: 08:00-18:00}

# Where visits take place.
branches:
  main: {name: Riverside, address: 14 Mill Lane}

# The key is the doctor's id. A doctor may also have `hours`, `breaks`, `days_off` and `ages`.
# `aliases` are other names that patients use.
doctors:
  lee:
    name: Dr Hannah Lee
    speciality: {en: GP, ru: терапевт, vi: bác sĩ đa khoa}
    aliases: [Ханна Ли]
  patel:
    name: Dr Omar Patel
    speciality: {en: GP and skin specialist, ru: терапевт и дерматолог, vi: bác sĩ đa khoa và da liễu}
    aliases: [Патель]
  novak:
    name: Dr Eva Novak
    speciality: {en: children's doctor, ru: педиатр, vi: bác sĩ nhi}
    aliases: [Новак]

# "I need a doctor" means the first one. A visit takes 30 minutes, unless `minutes` says otherwise.
# `aliases` are the words that patients use for it: the more, the better.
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

# The conversations that the bot can lead. docs/flows.md shows how to change or add one.
flows:
  - flows/quick.yaml
  - flows/move.yaml
  - flows/cancel.yaml
  - flows/my_visits.yaml
  - flows/confirm_visit.yaml
  - flows/yearly_check.yaml
  - flows/visit_check.yaml

# Markdown pages that answer patients' questions. They are the sample's: replace every one.
knowledge: {folder: knowledge}

# `require` is what every patient is asked for. `notice` is the soonest that a visit can be booked.
booking:
  times_per_offer: 3
  notice: 1h
  days_ahead: 60
  require: [full_name, birth_date, phone]

# How long before a visit to remind, and when never to write.
reminders: {before: [24h, 2h], quiet_hours: 21:00-08:00}

# More that you can set. Take away the # to use one.

# holidays: [2027-01-01, 2027-08-02..2027-08-13]

# Your own wording of any reply. `clinicbot chat --trace` shows each reply's key.
# replies:
#   how_can_i_help: Hello! How can we help you today?

# Values for {{name}} in any text. The test chat starts with them.
# variables:
#   defaults: {plan: basic}
#   from_links: [source]

# A chat on your own site, at /chat.
# web_chat: {enabled: true}

# The Telegram group that is told when a patient needs a person.
# desk: {staff_chat: -1001234567890}

campaigns: {keep: 36500d}
