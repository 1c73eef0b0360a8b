# Around a flow's Functions.
read_back_call: "{{question}}"
button_yes_call: "Yes"
button_no_call: "No"
function_done: That is done.
function_declined: All right, I have changed nothing.
function_failed: I'm sorry, I cannot look that up just now.
function_not_done: I'm sorry, that could not be done.
function_unknown: I got no answer, so I cannot say whether that was done. I have asked our staff to check.
