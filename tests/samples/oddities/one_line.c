#include <stdio.h>
#include <stdlib.h>
int q[10],t;
void go(int r){int c,i;if(r==8){t++;return;}for(c=0;c<8;c++){q[r]=c;for(i=0;i<r&&q[i]!=c&&abs(q[i]-c)!=r-i;i++);if(i==r)go(r+1);}}
int main(){go(0);printf("%d",t);}
