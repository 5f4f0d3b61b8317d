class Solution:
    def f(self,n): return 1
