# Taking a message for staff.
request_passed_results: I cannot see results myself, so I have passed your request to our staff.
request_passed_prescription: Only a doctor can decide on a prescription, so I have passed your request to our staff.
request_passed_document: I have passed your request for the document to our staff.
request_passed_refund: I'm sorry for the trouble. I have passed your request for a refund to our staff.
request_passed_complaint: I'm sorry about this. I have passed your complaint to our staff, in your own words.
request_passed_transfer: I cannot put a visit in another name myself, so I have asked our staff. Until they answer, it stays as it is. You can also cancel it and book afresh.
request_passed_transfer_of: I cannot put the visit on {{day}} at {{time}} in another name myself, so I have asked our staff. Until they answer, it stays booked for {{patient_name}}. You can also cancel it and book afresh.
request_passed_correction: The visit is already booked, so I have passed the correction to our staff.
request_passed_service: I cannot change the service of a booked visit myself, so I have asked our staff to make it {{service}}. They will confirm it and the price.
request_is_open: Your request is with our staff. I have added this message to it.
message_passed: I have passed your message to our staff.
request_ask_results: Which test was it, and roughly when?
request_ask_prescription: Which medicine is it, and who prescribed it?
request_ask_document: What should it say, and which visit is it for?
request_ask_refund: When did you pay, and how much?
request_ask_complaint: What happened, and when?
request_ask_transfer: What is the name of the person who would come?
request_ask_name: So that they can find the record, what is the patient's full name?
request_added: Thank you, I have added that.
request_added_waiting: Thank you, I have added that. I'm sorry that you are still waiting.
request_added_question: Thank you, I have added that, with your question.

# These are never sent. The wiki is searched for them when the patient's own words find nothing.
search_results: test results
search_prescription: repeat prescription
search_document: certificates and documents
search_refund: refund
search_complaint: how to make a complaint
search_cancellation_fee: cancellation fee
search_lateness: if you arrive late
search_preparation: how to prepare
search_doctors: qualifications and experience
