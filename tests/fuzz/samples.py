"""One sound update of each kind, for the fuzzer to spoil."""

PHONE = "447700900123"
FILE = {"file_id": "f1", "duration": 3, "mime_type": "audio/ogg"}
PLACE = {"latitude": 51.5, "longitude": 0}


def updates(fake):
    query = {"id": "1", "from": fake.user(7), "data": "x", "message": fake.message(7)}
    member = {"chat": fake.message(-5)["chat"], "new_chat_member": {"status": "member"}}
    return [
        fake.write(7, "Hello"),
        fake.write(7, "/start abc"),
        fake.write(7, photo=[FILE], caption="Look"),
        fake.write(7, voice=FILE),
        fake.write(7, location=PLACE),
        fake.write(7, contact={"phone_number": PHONE, "user_id": 7}),
        fake.push(edited_message=fake.message(7, text="no", edit_date=1_800_000_000)),
        fake.push(callback_query=query),
        fake.push(my_chat_member=member),
    ]


def changes(fake, thread_id):
    profile = {"wa_id": PHONE, "user_id": "GB.1", "profile": {"name": "Sasha"}}
    contents = {
        "text": {"body": "Hello"},
        "interactive": {"list_reply": {"id": "a"}},
        "button": {"payload": "wa:show", "text": "Show"},
        "image": {"id": "9", "caption": "Look", "mime_type": "image/jpeg"},
        "location": PLACE,
        "contacts": [{"origin": "contact_request", "phones": [{"wa_id": PHONE}]}],
        "edit": {"message": {"type": "text", "text": {"body": "no"}}},
        "system": {"type": "user_changed_number", "wa_id": "447700900999"},
    }
    messages = [fake.message(PHONE, kind, content) for kind, content in contents.items()]
    messages.append(fake.message("GB.1", "text", {"body": "Hi"}, referral={"source_id": "5"}))
    status = fake.stamp() | {"biz_opaque_callback_data": f"1|{thread_id}|0|1|m1"}
    statuses = [
        status | {"status": "read", "recipient_id": PHONE},
        *(status | {"status": "failed", "errors": [{"code": c}]} for c in (131047, 4, 131026)),
    ]
    echo = fake.stamp() | {"to": PHONE, "type": "text", "text": {"body": "Anna here"}}
    return [
        *(fake.change(contacts=[profile], messages=[message]) for message in messages),
        *(fake.change(statuses=[status]) for status in statuses),
        fake.change("smb_message_echoes", message_echoes=[echo]),
    ]
