version: 1
ratings: {scout-1917: 1500}
