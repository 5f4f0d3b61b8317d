#include <stdio.h>
#define N 7
int ok(int b[][50],int r,int c){int i,j;for(i=0;i<r;i++)for(j=0;j<N;j++)if(b[i][j]==1&&(j==c||i+j==r+c||i-j==r-c))return 0;return 1;}
int go(int b[][50],int r){int c,t=0;
 if(r==N)return 1;
 for(c=0;c<N;c++)if(ok(b,r,c)){
  b[r][c]=1;
  t+=go(b,r+1);
  b[r][c]=0;}
 return t;}
int main(){int b[50][50],i,j;for(i=0;i<N;i++)for(j=0;j<N;j++)b[i][j]=0;
printf("%d\n",go(b,0));}
