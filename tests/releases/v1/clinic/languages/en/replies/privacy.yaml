your_data: This file has all that I keep about you. You can ask me to delete it.
erase_keeps_visit: Your visit on {{day}} at {{time}} would stay in our diary with no name, and with no reminders. Quote {{booking_id}} at reception, or cancel it first.
ask_erase: Shall I delete your names, phone number and our messages? This cannot be undone, and does not touch the clinic's medical records.
erase_declined: All right, I have deleted nothing.
erase_later: I cannot delete it just now, because our diary is not answering. I have told our staff; you can also ask me again later.
erased: Done. I have deleted your data. If you write again, we will start afresh.
too_many_messages: That is more messages than I can answer. Please wait a minute. In an emergency, call {{emergency_number}}.
button_erase: Yes, delete it
