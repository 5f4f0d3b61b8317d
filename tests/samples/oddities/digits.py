def f(s):
    if len(s)==6: print(s); return
    for c in range(1,7):
        if all(int(x)!=c and abs(int(x)-c)!=len(s)-i for i,x in enumerate(s)): f(s+str(c))
f("")
