// Inlined when optimised. With -G it is a function of its own, with more registers than the kernel
// may have.
#define EIGHT(F, p) F(p##0) F(p##1) F(p##2) F(p##3) F(p##4) F(p##5) F(p##6) F(p##7)
#define ALL(F) EIGHT(F, 1) EIGHT(F, 2) EIGHT(F, 3) EIGHT(F, 4) EIGHT(F, 5) EIGHT(F, 6)
#define LOAD(i) double x##i = v[i];
#define ADD(i) sum = sum * x##i + 1;
inline __device__ double mix(const double* v) {
  ALL(LOAD) double sum = 0;
  ALL(ADD) ALL(ADD) return sum;
}
__global__ void __launch_bounds__(1024, 1) send(double* v) { v[0] = mix(v); }
int main() { send<<<1, 1024>>>(nullptr); }
