# Why a chat is before staff: the messages that the bot takes for them.
reasons:
  possible_emergency: Possible emergency
  wrong_number: Wrong number
  request_results: Asks for results
  request_prescription: Asks for a prescription
  request_document: Asks for a document
  request_refund: Asks for a refund
  request_complaint: Complaint
  request_transfer: Visit for somebody else
  request_correction: Correct a booking
  request_other: Asks for something the bot cannot do
