import random
random.seed(2)
n=8
def h(s): return sum(s[i]==s[j] or abs(s[i]-s[j])==j-i for i in range(n) for j in range(i+1,n))
s=[random.randrange(n) for _ in range(n)]
print("Initial",s)
while True:
    best=min((s[:r]+[c]+s[r+1:] for r in range(n) for c in range(n)),key=h)
    if h(best)>=h(s): break
    s=best
print("Final",s,"conflicts",h(s))
