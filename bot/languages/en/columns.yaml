# What spreadsheets call the columns that campaigns and the import read. The earlier word wins.
patient: [patient name, full name, client, client name, customer, customer name, name, contact name]
first_name: [given name, forename, firstname]
middle_name: [patronymic]
last_name: [surname, family name, lastname]
phone: [mobile, mobile phone, mobile number, mobile no, cell, cell phone, whatsapp, phone number, phone no, patient phone, telephone, telephone number, tel, contact number, cell number, cellphone]
date: [visit date, appointment date, appt date, date of visit, datetime, date time, date and time, start date, start date time, start date and time, day]
time: [start time, visit time, appointment time, appt time, start, starts]
end: [end time, ends, finish, finish time, ends at]
doctor: [doctor name, doctor id, physician, practitioner, clinician, provider, dr]
service: [service code, service name, appointment type, appt type, visit type, procedure, treatment]
branch: [location, site]
minutes: [duration, length, duration min]
birth_date: [date of birth, dob, birthday, born]
status: [state, appointment status, booking status, visit status]
language: [lang]
thread_id: [thread]
# Words beside "phone" in a heading that leave it the patient's own, and a mobile's labels.
phone_kind: [home, work, business, other, primary, secondary, main, alternative, alt, daytime, evening, value, landline]
mobile: [mobile, cell]
fax: [fax]
# Statuses: the visit is off, it stands, or only a person can tell.
cancelled: [cancelled, canceled, cancel, cancellation, cxl, deleted, removed, void, voided, rescheduled, rebooked, moved, postponed, declined, rejected, no show, noshow, did not attend, not attended, dna, entered in error]
standing: [booked, confirmed, unconfirmed, scheduled, active, new, ok, pending, accepted, approved, planned, upcoming, reminded, arrived, checked in, attended, seen, completed, complete, done, fulfilled, paid, unpaid, cancellation slot, rescheduled from, moved from]
unsure: [cancellation requested, cancel requested, pending cancellation, may cancel, wants to cancel, to be rescheduled, not booked, not scheduled, not active, waiting list, waitlist, archived]
negation: [not]
# A column that marks visits as off, and what it may say.
cancelled_column: [cancelled, canceled, is cancelled, is canceled, cancelled at, canceled at, cancelled on, canceled on, date cancelled, date canceled, cancellation date, deleted, is deleted, deleted at, cancellation reason, cancel reason]
is_so: ["yes", "y", "true", t, x]
is_not: ["no", "n", "false", f, "null", none, n a]
# A column whose "no" marks a visit as off, or a patient as gone.
active_column: [active, is active]
# Words, in a heading or a status, that mark those who must not be written to.
refusal_column: [do not contact, do not call, do not text, do not message, no contact, no marketing, dnc, opted out, opt out, unsubscribed, do not send, do not sms, unsubscribe, no consent, consent withdrawn, consent refused, deceased, died, date of death]
# Words in the heading of a column that says who agreed to be written to.
consent_column: [consent, consented, opt in, opted in, subscribed, accepts marketing, ok to contact, can contact, may contact, allow sms]
# Words before a doctor's name.
title: [dr, doctor, prof]
# The columns of a dataset's cases.
question: [questions, user message, patient message, query, input, message]
references: [reference, reference answer, reference answers, expected answer, expected, answer]
expected_tools: [tools]
