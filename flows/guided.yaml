# Booking as an attentive receptionist would. docs/clinic/flows.md explains every key.
version: 1
name: guided
intent: new_booking
description: Book a new visit.
listens:
  [patient_name, patient_is, service, complaint, age, birth_date, phone, guardian_name,
   guardian_phone, doctor_preference, branch_preference, wish]
slots:
  look_for_times: {type: yes_no, description: Whether the patient wants to see free times now.}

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
    before: qualify
  - when: service_is_for_children and not is_child exists
    set: {is_child: true}
  - when: is_child and children_service exists and not service_is_for_children
    set: {service: children_service}
  - when: age >= 18 and service_is_for_children
    set: {service: first_service}
  - when: is_child
    needs: [guardian_name, guardian_phone]
    before: offer_time
  - when: patient_name exists and not service exists
    set: {service: first_service}

steps:
  intro:
    goal: Learn the patient's name.
    prompt: Greet the patient and ask their name. Ask nothing else yet.
    wiki_sources: []
    needs: [patient_name]
    next: qualify
  qualify:
    goal: Learn what is wrong, and whether the visit is for a child.
    prompt: >-
      Greet the patient by name and propose the service. Ask what is wrong, and whether the visit
      is for them or for a child. Do not comment on the complaint.
    wiki_sources: [services/**, doctors/**]
    needs:
      - {slot: complaint, unless: wish exists, optional: true}
    next: present
  present:
    goal: Learn which doctor the patient prefers, and whether to look for times.
    prompt: >-
      Name the doctors and ask for a preference. Once you have one, say how long the visit takes
      and what costs extra, and ask whether to look for times.
    wiki_sources: [services/**, doctors/**, preparation/**]
    needs:
      - {slot: doctor_preference, unless: wish exists or service_doctors < 2}
      - {slot: look_for_times, unless: wish exists}
    next:
      - {when: look_for_times == false and not wish exists, to: not_now}
      - offer_time
  not_now:
    say: not_now
    next: done
  offer_time:
    goal: Have the patient choose one of the offered times.
    do: offer
    next: confirm
  confirm:
    goal: Get a clear yes to the read-back.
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
