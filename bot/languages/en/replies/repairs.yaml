# Asking again in other words, and checking what was meant.
again_offer_1: |
  {{lines}}
  Reply with the number of the time you want, or name a day that suits you better.
again_offer_2: |
  Just one of these numbers is enough, or tap a button:
  {{lines}}
again_choice_1: |
  Which of these is closest?
  {{lines}}
again_choice_2: |
  Just one of these numbers is enough, or tap a button:
  {{lines}}
again_answer_1: To go on, I need {{what}}.
again_answer_2: Please send only {{what}}, with no other words.
again_menu: |
  I still have not understood. Reply with a number, or tap a button:
  {{lines}}
what_name: the patient's first name and surname
what_guardian_name: the name of the adult who will come with the child
what_phone: a phone number in digits
what_age: the patient's age in years, as a number
what_birth_date: the day, month and year of birth
what_complaint: a word or two about the trouble
what_yes_no: a yes or a no
what_number: a number
what_date: a day and a month
what_time: a time of day
what_text: a short answer
no_hurry: No hurry. Write here when you know.
off_topic_briefly: I can only help with the clinic and your visits.
how_can_i_help_again: What can I do for you?
move_or_cancel_again: "Which shall it be for {{day}} at {{time}}: move it, or cancel it?"
read_back_plain: Before I do it, I need a plain yes or no.
read_back_button: Please send the one word "yes", or tap a button.
quoted_earlier: You replied to an earlier message, so I have changed nothing.

meant_stop: Would you like me to stop sending you reminders and other messages?
meant_wrong_number: Have we written to the wrong person?
meant_person: Would you like to talk to one of our staff?
meant_nurse: Shall I pass this to a nurse?
meant_staff: Shall I pass this message to our staff?
meant_book: Do you want to book a new visit?
meant_move: Do you want to move a visit that is already booked?
meant_cancel: Do you want to cancel a visit that is already booked?
meant_never_mind: Shall we leave this for now?
