__global__ void more() {}
