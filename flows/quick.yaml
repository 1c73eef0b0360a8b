# Booking in as few messages as possible. docs/clinic/flows.md explains every key.
version: 1
name: quick
intent: new_booking
description: Book a new visit.
listens:
  [patient_name, patient_is, service, complaint, age, birth_date, phone, guardian_name,
   guardian_phone, doctor_preference, branch_preference, wish]

# The child guard. A patient under 18 gets the children's service, and a guardian's name and
# phone are taken before any time is offered.
guards:
  - when: patient_is == "child" and not age exists
    set: {is_child: true}
  - when: patient_is == "self" or patient_is == "other"
    set: {is_child: false}
  - when: age exists
    set: {is_child: age < 18}
  - when: patient_is == "offspring" and not is_child exists
    needs: [age]
    before: offer_time
  - when: service_is_for_children and not is_child exists
    set: {is_child: true}
  - when: is_child and children_service exists and not service_is_for_children
    set: {service: children_service}
  - when: age >= 18 and service_is_for_children
    set: {service: first_service}
  - when: is_child
    needs: [guardian_name, guardian_phone]
    before: offer_time

steps:
  offer_time:
    goal: Learn the service, then have the patient choose one of the offered times.
    needs: [service]
    do: offer
    next: confirm
  confirm:
    goal: Learn the patient's name, then get a clear yes to the read-back.
    needs: [patient_name]
    do: confirm_booking
    on: {changed: offer_time}
    next: book
  book:
    do: write
    on: {taken: offer_time}
    next: close
  close:
    say: after_booking
    next: done
