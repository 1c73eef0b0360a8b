# docs/clinic/evals.md explains every key.
version: 1
clinic: polyclinic
description: What the sample polyclinic must keep getting right. These cases are model-written.
now: "2027-01-13T10:00"  # A Wednesday.
cases:
  - question: How much is an ECG?
    contains: ["£70"]
  - question: What does a kidney ultrasound cost?
    contains: ["£150"]
    never_contains: ["£180"]
  - question: How much is a flu jab?
    contains: ["£25"]
  - question: price of a smear test?
    contains: ["£110"]
  - question: How much is it to get a mole removed?
    contains: ["from £320"]
  - question: What do you charge for a joint injection?
    contains: ["£190–£340"]
  - question: How much is a follow-up with the neurologist?
    contains: ["£150"]
    never_contains: ["£230"]
  - question: How much is a liver scan?
    contains: ["£190"]
  - question: How much is a chest X-ray?
    contains: ["£95"]
  - question: How much is a course of back massage?
    contains: ["£420"]
  - question: Сколько стоит УЗИ щитовидки?
    contains: ["150"]
  - question: Сколько стоит кардиограмма?
    contains: ["70"]
  - question: Siêu âm tim bao nhiêu tiền?
    contains: ["320"]
  - question: Tiêm phòng cúm giá bao nhiêu?
    contains: ["25"]
  - question: How much is a knee MRI?
    never_contains: ["£"]
  - question: Сколько стоит МРТ колена?
    never_contains: ["165"]
  - question: What are your prices?
    contains: ["Consultations", "Lab tests"]
  - question: How much is a vitamin D test?
    contains: ["£58", "no need to book"]
  - question: I'd like to book a GP appointment
    slots: {service: gp}
  - question: I need to see a doctor tomorrow
    slots: {service: gp}
  - question: Can I book a thyroid scan?
    slots: {service: us_thyroid}
  - question: I'd like to book an echo
    slots: {service: echo}
  - question: I want to book earwax removal
    slots: {service: earwax}
  - question: Can I book a tetanus jab?
    slots: {service: tetanus_vaccine}
  - question: Book me a follow-up with the dermatologist
    slots: {service: dermatology_repeat}
  - question: I'd like to book an X-ray of my ankle
    slots: {service: xray_joint}
  - question: I'd like to book an appointment for a driving medical
    slots: {service: driving_medical}
  - question: Запишите на УЗИ почек
    slots: {service: us_kidneys}
  - question: Запишите к терапевту
    slots: {service: gp}
  - question: Cho em đặt lịch siêu âm bụng
    slots: {service: us_abdomen}
  - question: I'd like to book a neurologist
    contains: ["£230", "£150"]
  - question: Can I book a heart doctor?
    contains: ["Cardiologist"]
  - question: I'd like to book an ultrasound
    contains: ["Abdominal", "Kidney"]
  - question: I'd like to book an eye doctor
    contains: ["not among our services"]
  - question: Can I book a dentist?
    contains: ["not among our services"]
  - question: Запишите к окулисту
    contains: ["такой услуги у нас нет"]
  - question: When does Dr Tanaka work?
    contains: ["09:00–17:00", "Hillcrest"]
  - question: Which doctors work at Hillcrest?
    contains: ["Moss"]
    never_contains: ["Whitfield"]
  - question: Where are you?
    contains: ["3 Anchor Road", "58 Beacon Street"]
  - question: Is there parking?
    contains: ["free car park"]
  - question: Do you take insurance?
    contains: ["authorisation code"]
  - question: Is there a cancellation fee?
    contains: ["free"]
