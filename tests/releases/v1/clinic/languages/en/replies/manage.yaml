linked: Thank you. This chat is now linked to your visits with us, and I will remind you of them here.
link_no_good: That link has expired or has already been used. Our staff can give you a new one, on {{clinic_phone}}.
link_unclear: Our staff are checking which visits under your number are yours.
share_to_link: If you booked by phone, share your number with the button below, and I will look again.
contact_not_own: I can look up visits only by your own number, shared with the button. For somebody else's visit, call {{clinic_phone}}.
approval_withdrawn: I have withdrawn your request for {{day}} at {{time}}.
approval_how_to_change: To change or cancel a request, withdraw it. You can then ask for another time.
approval_over: That request is no longer waiting, so I have changed nothing.
approval_old_stands: Your visit on {{day}} at {{time}} still stands.
button_withdraw: Withdraw request
button_withdraw_of: "Withdraw: {{short_day}}"
notice_needed: That is too soon for me to book, as this visit needs at least {{notice}} of notice.
