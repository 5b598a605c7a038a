int
sum_of_digits (unsigned number)
{
  int sum = 0;

  for (; number; number /= 10)
    sum += (int)(number % 10);
  return sum;
}
