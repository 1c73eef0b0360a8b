overview:
  title: Overview
  bookings: Bookings
  in_chat: "{n} made in the chat"
  alone: Without staff
  helped: In the chat, with staff
  by_staff: By staff
  after_hours: After hours
  of: "{part} of {whole}"
  wait: Median wait for staff
  longest: "longest {wait}"
  seconds: "{n} s"
  no_shows: No-shows
  cost: Model cost
  calls: Model calls
  a_day: Bookings a day
  no_bookings: Nothing was booked on these days.
  attendance: Arrivals and no-shows
  no_marks: Mark arrivals and no-shows in the diary, and they will appear here.
  dropouts: Where patients drop out
  started: "{n} started"
  finished: Finished
  flows: {quick: Booking, guided: Booking, move: Moving a visit, cancel: Cancelling}
  steps:
    intro: Left when asked their name
    qualify: Left when asked what is wrong
    present: Left when choosing a doctor
    find: Left when choosing the visit
    offer_time: Left before choosing a time
    confirm: Left before saying yes
  left_at: "Left at “{step}”"
  no_flows: Nobody began to book on these days.
  handoffs: Why staff were called
  median: Median wait
  no_handoffs: The bot handed nothing over.
  questions: Questions that the wiki could not answer
  askers: {one: "{n} patient", other: "{n} patients"}
  answer: Answer
  dismiss: Take off the list
  no_questions: None on these days.
  no_prices: Set model.prices in the config to see the cost.
  no_model: No model was called, so it cost nothing.
audit:
  actions:
    overview: {read: Looked at the overview}
    question: {dismissed: Dismissed a question}
