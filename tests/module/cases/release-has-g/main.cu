__global__ void scale(float* v, float f) {
  float x = v[threadIdx.x];
  v[threadIdx.x] = x * f;
}
int main() { scale<<<1, 1>>>(nullptr, 2); }
