# What `clinicbot init` writes above each key of a new config.
id: Names the clinic's data. Set it once, since a new id starts from nothing.
name: |
  Any text that patients read can be one text, or one for each language: {en: ..., ru: ...}
languages: The first is the clinic's own. The bot knows en, ru and vi.
timezone: The time zone, the country whose phone numbers are local, and the currency of prices.
phone: Patients are given these two numbers. Check both.
out_of_hours: What to do about an urgent trouble while the clinic is closed.
after_booking: Said after every booking.
hours: |
  Like {mon-fri: "09:00-13:00, 14:00-18:00", sat: 10:00-14:00}. A day that is left out is closed.
branches: Where visits take place.
doctors: |
  The key is the doctor's id. A doctor may also have `hours`, `breaks`, `days_off` and `ages`.
  `aliases` are other names that patients use.
services: |
  "I need a doctor" means the first one. A visit takes 30 minutes, unless `minutes` says otherwise.
  `aliases` are the words that patients use for it: the more, the better.
flows: The conversations that the bot can lead. docs/clinic/flows.md shows how to change or add one.
knowledge: |
  Markdown pages that answer patients' questions. They are the sample's: replace every one.
booking: |
  `require` is what every patient is asked for. `notice` is the soonest that a visit can be booked.
reminders: How long before a visit to remind, and when never to write.
