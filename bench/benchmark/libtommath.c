/* Usage: program SEED BITS KEYS N
   Make and use KEYS RSA keys from primes of BITS bits; then print the
   factorial of N and its square root.  */

#include "driver.h"
#include "tommath.h"

#define MP(call) CHECK ((call) == MP_OKAY)

static mp_err
fill_random_bytes (void *out, size_t size)
{
  for (size_t i = 0; i < size; i++)
    ((unsigned char *)out)[i] = rand () >> 8;
  return MP_OKAY;
}

static void
print_number (const mp_int *number)
{
  MP (mp_fwrite (number, 10, stdout));
  putchar ('\n');
}

static void
use_rsa_key (int bits)
{
  mp_int p, q, n, e, d, message, cipher;

  MP (mp_init_multi (&p, &q, &n, &e, &d, &message, &cipher, NULL));
  MP (mp_prime_rand (&p, 4, bits, 0));
  MP (mp_prime_rand (&q, 4, bits, 0));
  MP (mp_mul (&p, &q, &n));
  MP (mp_decr (&p));
  MP (mp_decr (&q));
  MP (mp_lcm (&p, &q, &d));
  mp_set (&e, 65537);
  MP (mp_invmod (&e, &d, &d));
  MP (mp_rand (&message, bits / MP_DIGIT_BIT));
  MP (mp_exptmod (&message, &e, &n, &cipher));
  print_number (&cipher);
  MP (mp_exptmod (&cipher, &d, &n, &cipher));
  CHECK (mp_cmp (&cipher, &message) == MP_EQ);
  mp_clear_multi (&p, &q, &n, &e, &d, &message, &cipher, NULL);
}

int
main (int argc, char **argv)
{
  CHECK (argc == 5);
  srand (atoi (argv[1]));
  mp_rand_source (fill_random_bytes);
  for (int keys = atoi (argv[3]); keys > 0; keys--)
    use_rsa_key (atoi (argv[2]));

  mp_int product;
  MP (mp_init_set (&product, 1));
  for (int i = atoi (argv[4]); i > 1; i--)
    MP (mp_mul_d (&product, i, &product));
  print_number (&product);
  MP (mp_sqrt (&product, &product));
  print_number (&product);
  return 0;
}
