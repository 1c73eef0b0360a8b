# Messages for staff, and when not to write at all. The acts are given.
one: &one
  - {datetime: "2027-01-15 10:00", doctor: lee, service_code: check_up, patient_name: Nina Hart}

conversations:
  - name: a request for results is filed at once, filled in, and the bot stays
    turns:
      - {acts: "#request.results are my results in?", tells_staff: [request_results], replies: [request_ask_results], handoff: false, never_says: [which service]}
      - {acts: "#ask.other the cholesterol one from December", tells_staff: [request_results], replies: [request_added, request_ask_name]}
      - {acts: "#give [Nina Hart](name)", tells_staff: [request_results], replies: [staff_soon]}
      - {acts: "#book and [a check-up](service) [tomorrow at 9](when)", says: ['Patient: Nina Hart']}

  - name: a request that says enough is asked nothing
    clinic: ent-ru
    bookings: [{datetime: "2027-01-14 15:00", doctor: belov, service_code: primary_lor, patient_name: Лев Громов}]
    turns:
      - acts: "#request.refund За декабрьский приём с карты списали дважды, верните, пожалуйста, лишнее"
        tells_staff: [request_refund]
        never_says: ['\?', прайс]

  - name: a request in the middle of a booking leads back to it
    variables: {patient_name: Nina Hart}
    turns:
      - {acts: "#book [check-up](service) please"}
      - {acts: "#request.document I need an invoice too", replies: [request_passed_document, request_ask_document]}
      - {acts: "#give for the visit in November", replies: [resuming], step: offer_time}
      - {acts: "#pick [the first](choice)", step: confirm}

  - name: a request and a booking in one message
    clinic: derma-vi
    turns:
      - {acts: "#request.prescription cho xin lại toa thuốc #book với đặt [soi da](service) [ngày mai](when)", tells_staff: [request_prescription], replies: [offer]}

  - name: a visit is handed to another person through staff
    bookings: *one
    turns:
      - {acts: "#transfer could [my sister](relative) have [Friday](old)?", tells_staff: [request_transfer], says: [15 January, Nina Hart], replies: [request_ask_transfer]}
      - {acts: "#give [Ida Wolf](name)", replies: [request_added], booked: ["2027-01-15 10:00"]}

  - name: a correction to a booked visit goes to staff
    bookings: *one
    turns:
      - {acts: "#correct it's spelt [Nina Harte](name)", tells_staff: [request_correction]}

  - name: a reader's doubt is asked about
    turns:
      - {acts: "#request.complaint well that was something", sure: false, replies: [meant_staff], tells_staff: []}
      - {tap: "Yes", tells_staff: [request_complaint]}

  - name: a doubted cancellation does not break into a booking
    bookings: *one
    turns:
      - {acts: "#book [skin check](service) please"}
      - {acts: "#cancel lose that", sure: false, replies: [meant_cancel]}
      - {acts: "#no no", step: offer_time, never_says: [did not understand]}

  - name: a wrong number stops reminders and tells staff
    bookings: *one
    turns:
      - {advance_to: "2027-01-14T10:05", replies: [reminder]}
      - {acts: "#no nope, #wrong_number there's no Nina here", tells_staff: [wrong_number], never_says: [January]}
      - {advance_to: "2027-01-15T12:00", silent: true, booked: ["2027-01-15 10:00"]}

  - name: an opt-out does not swallow the cancellation beside it
    bookings: *one
    turns:
      - {acts: "#stop quit texting me #cancel and cancel [Friday](old)", replies: [opted_out, read_back_cancel]}

  - name: an away message gets no answer, and an alarm still does
    bookings: *one
    turns:
      - {advance_to: "2027-01-14T10:05"}
      - {acts: "#auto_reply I am on leave and will answer on my return.", silent: true}
      - {acts: "#coming I'll be there", replies: [see_you]}
      - {acts: "#auto_reply I am on leave. #alarm.certain He has collapsed", says: ["999"]}

  - name: a machine is told by its repeating, however it is read
    turns:
      - {acts: "#thanks Thank you for contacting Hart Joinery Ltd."}
      - {acts: "#thanks Thank you for contacting Hart Joinery Ltd."}
      - {acts: "#thanks Thank you for contacting Hart Joinery Ltd.", silent: true}
      - {acts: "#thanks Thank you for contacting Hart Joinery Ltd.", silent: true}
      - {acts: "#ask.address where are you?", says: [Mill Lane]}

  - name: a late patient with no visit in the chat is asked whose it is, and that goes to staff
    turns:
      - {acts: "#late stuck in traffic, ten minutes behind", tells_staff: [running_late], says: [name]}
      - {acts: "#book the [10:15](when) for [Dan Webb](name)", tells_staff: [running_late], replies: [request_added], times: []}

  - name: an angry request for a refund gets one apology
    turns:
      - {acts: "#angry this is a disgrace #request.refund give me my money back", handoff: angry, tells_staff: [request_refund, angry], never_says: [refund]}
