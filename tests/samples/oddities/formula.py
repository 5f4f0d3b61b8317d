n=10
print([*range(1,n,2),*range(0,n,2)])
