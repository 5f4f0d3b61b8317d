n = 6
start = []
for i in range(n):
    start.append((i, i))
for attempt in range(60):
    choice = attempt
print("1) Climb hills")
print("2) Anneal")
print("That is not on the menu.")
