__global__ void scale(float* p) {
  p[threadIdx.x] *= 2;  // times λ
}
int main() { scale<<<1, 1>>>(nullptr); }
