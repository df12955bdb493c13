console.log(2 + ((Number(process.argv[2]) * 7919) % 999999));
