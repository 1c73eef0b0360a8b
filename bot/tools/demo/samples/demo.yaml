# What the invented patients of the sample clinic `demo` are called, and what they write.
name: "{given} {family}"
names:
  - given: [Alice, Adam, Chloe, Daniel, Emily, Farah, George, Isla, Jacob, Maya, Noah, Olivia, Priya, Ryan, Sofia, Tom, Zara, Liam]
    family: [Archer, Bennett, Clarke, Davies, Ellis, Foster, Hughes, Khan, Morgan, Okafor, Reid, Shah, Turner, Walsh, Young]
phones: "+447700900"  # The range that is kept for drama. Three more digits follow.
staff: Grace
meeting: Team meeting
bookings:
  - I'd like to book a check-up {wish}
  - Can I get a skin check {wish}?
  - Hello, I need a check-up with Dr Lee {wish}
  - Could you book me a mole check {wish}?
wishes: [tomorrow, tomorrow afternoon, on Monday morning, on Thursday after 15:00, on Friday, next week]
complaints: [Just a routine visit]
changes: [Can I move my appointment to next Tuesday?, Please cancel my appointment, I need to reschedule]
questions: [How much is a check-up?, Is there parking?, What are your opening hours?, Can I pay by card?]
unknown: [Do you sell gift vouchers?, Do you offer acupuncture?, Do you sell gift vouchers?, Do you offer physiotherapy?]
handoffs:
  - ["Can I talk to a person, please?", "Hello, this is Grace at reception. How can I help?"]
  - ["Is it safe to take ibuprofen with my blood pressure tablets?", "I have passed that to our nurse, who will ring you this afternoon."]
  - ["I want to speak to the receptionist", "Hello, Grace here. What can I do for you?"]
waiting:
  - ["Can I speak to someone at reception?", "I need an invoice made out to my employer."]
  - ["Can I take ibuprofen before the appointment?"]
  - ["I'd like to talk to a person", "My mother uses a wheelchair. Could someone meet us at the door?"]
