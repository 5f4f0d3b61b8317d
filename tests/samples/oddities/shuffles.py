import random
random.seed(1)
n=6;tries=0
while True:
    tries+=1
    p=list(range(n));random.shuffle(p)
    if all(abs(p[i]-p[j])!=j-i for i in range(n) for j in range(i+1,n)): break
print(p,"after",tries)
