# The button that opens a list of choices on WhatsApp. Up to 20 characters.
list_button: Choose
