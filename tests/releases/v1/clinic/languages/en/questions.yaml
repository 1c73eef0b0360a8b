# For a dataset's history: what the agent's last question asks for, when it is not the bot's own
# wording. A slot's name or a ?kind, and a pattern in lower case. The first that is found wins.
guardian_phone: (parent|guardian|adult|mother|father).{0,40}(phone|number)|(phone|number).{0,40}(parent|guardian)
guardian_name: (parent|guardian|adult|mother|father).{0,40}\bname|\bname.{0,40}(parent|guardian)
birth_date: date of birth|birth ?da(te|y)|\bborn\b|\bdob\b
phone: (your|a|which|what|best|contact) .{0,15}(phone|mobile|number)\b
doctor_preference: (which|what|any|particular|preferred|specific) .{0,15}(doctor|gp|specialist)|doctor('s| in mind)|name of the doctor|who would you .{0,15}see
patient_name: \b(sur)?name\b|call(ed)? you\b|address you|who (am i|is this|is it|is the .{0,15}for)|(speaking|talking) (to|with)|introduce yourself
age: how old|\bage\b
complaint: trouble|bother|complain|symptom|what.{0,20}(wrong|matter|problem)|what brings|reason for|concern
branch_preference: (which|what) .{0,10}(branch|location|site)
service: (which|what) .{0,20}(service|appointment type|kind of|type of)|what .{0,25}to book
"?visit": which .{0,15}(visit|appointment|booking)
"?cancel": \bcancel\b
"?move": \b(move|reschedule)\b.{0,15}\b(it|this|that)\b
"?offer": (which|what) .{0,15}(time|day|date|one|slot)|\bwhen\b|\bsuits?\b|works? (best|better|for)|convenient|prefer
look_for_times: (look|check|search|see).{0,25}(times|slots|availab)
"?book": \b(book|confirm|correct|go ahead)\b|(that|this|everything|all) right
