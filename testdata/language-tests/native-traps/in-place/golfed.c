x;main(n){scanf("%d",&x);printf("%d\n",x<<n);}
