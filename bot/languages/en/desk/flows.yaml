flows:
  title: Flows
  refused: The latest edit has mistakes, so the bot goes on with the files as they were.
  diagram: The steps of the flow {flow}
  start: Start in the test chat
  restart: Start again
  variables: Variables
  variables_hint: "One on each line, as name: value. A variable named like a slot fills it."
  bad_variables: "Line {line} of the variables is not name: value. Mend it."
  with_visit: The patient already has a visit
  apply: Start again with these
  empty: Write as a patient would
  empty_hint: Nothing here is sent, booked or changed for real.
  silent: The bot said nothing.
  trace: Why this reply
  handed_over: A person would have the chat now ({reason}).
  message: Message
  send: Send
  kinds:
    step: message
    question: question
    extract: Extract
    code: Code
    call: Function
    json: JSON answer
    offer: offers times
    find_visit: finds the visit
    list_visits: lists visits
    confirm_booking: read-back
    confirm_move: read-back
    confirm_cancel: read-back
    write: writes to the diary
    mark_coming: marks as coming
    handoff: to a person
audit:
  actions:
    flows: {tested: Used the test chat}
