#include<stdio.h>
int d[1005];
int main()
{
    int n,i;
    scanf("%d",&n);
    d[1]=0;
    d[2]=1;
    d[3]=0;
    d[4]=0;
    for(i=5;i<=n;i++)
    {
        if(d[i-1]==0&&d[i-3]==0&&d[i-4]==0)
            d[i]=1;
        else
            d[i]=0;
    }
    if(d[n]) printf("SK");
    else printf("CY");
}
