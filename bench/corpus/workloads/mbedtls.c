/* Connect a TLS client and server through memory, with each ECDHE suite that
   the given certificate and key allow, and send some data. */

#include <stdio.h>
#include <string.h>

#include <mbedtls/ctr_drbg.h>
#include <mbedtls/entropy.h>
#include <mbedtls/ssl.h>

struct end
{
  mbedtls_ssl_config config;
  mbedtls_ssl_context tls;
  struct end *peer;
  unsigned char inbox[1 << 16];
  size_t waiting;
};

static int
put (void *context, const unsigned char *data, size_t size)
{
  struct end *peer = ((struct end *)context)->peer;
  if (size > sizeof peer->inbox - peer->waiting)
    return MBEDTLS_ERR_SSL_WANT_WRITE;
  memcpy (peer->inbox + peer->waiting, data, size);
  peer->waiting += size;
  return size;
}

static int
get (void *context, unsigned char *data, size_t size)
{
  struct end *end = context;
  if (size > end->waiting)
    return MBEDTLS_ERR_SSL_WANT_READ;
  memcpy (data, end->inbox, size);
  end->waiting -= size;
  memmove (end->inbox, end->inbox + size, end->waiting);
  return size;
}

static int
converse (struct end *client, struct end *server)
{
  static unsigned char message[4000];
  int status;
  do
    {
      mbedtls_ssl_handshake (&client->tls);
      status = mbedtls_ssl_handshake (&server->tls);
    }
  while (status == MBEDTLS_ERR_SSL_WANT_READ && client->waiting);
  if (status || mbedtls_ssl_handshake (&client->tls))
    return 0;
  for (size_t size = 20; size < sizeof message; size += 97)
    if (mbedtls_ssl_write (&server->tls, message, size) < 0
        || mbedtls_ssl_read (&client->tls, message, size) < 0)
      return 0;
  return !mbedtls_ssl_close_notify (&client->tls);
}

int
main (int argc, char **argv)
{
  static struct end ends[2];
  mbedtls_entropy_context entropy;
  mbedtls_ctr_drbg_context random;
  mbedtls_x509_crt certificate;
  mbedtls_pk_context key;
  int connections = 0;

  mbedtls_entropy_init (&entropy);
  mbedtls_ctr_drbg_init (&random);
  mbedtls_x509_crt_init (&certificate);
  mbedtls_pk_init (&key);
  if (argc != 3 || mbedtls_x509_crt_parse_file (&certificate, argv[1])
      || mbedtls_pk_parse_keyfile (&key, argv[2], NULL)
      || mbedtls_ctr_drbg_seed (&random, mbedtls_entropy_func, &entropy, NULL,
                                0))
    return 1;
  for (const int *suite = mbedtls_ssl_list_ciphersuites (); *suite; suite++)
    {
      const int offer[] = { *suite, 0 };
      if (!strstr (mbedtls_ssl_get_ciphersuite_name (*suite), "ECDHE"))
        continue;
      for (int role = 0; role < 2; role++)
        {
          struct end *end = &ends[role];
          end->peer = &ends[!role];
          end->waiting = 0;
          mbedtls_ssl_config_init (&end->config);
          mbedtls_ssl_config_defaults (&end->config, role,
                                       MBEDTLS_SSL_TRANSPORT_STREAM,
                                       MBEDTLS_SSL_PRESET_DEFAULT);
          mbedtls_ssl_conf_rng (&end->config, mbedtls_ctr_drbg_random,
                                &random);
          mbedtls_ssl_conf_ca_chain (&end->config, &certificate, NULL);
          mbedtls_ssl_conf_own_cert (&end->config, &certificate, &key);
          mbedtls_ssl_conf_ciphersuites (&end->config, offer);
          mbedtls_ssl_init (&end->tls);
          if (mbedtls_ssl_setup (&end->tls, &end->config)
              || mbedtls_ssl_set_hostname (&end->tls, "Example"))
            return 1;
          mbedtls_ssl_set_bio (&end->tls, end, put, get, NULL);
        }
      connections += converse (&ends[MBEDTLS_SSL_IS_CLIENT],
                               &ends[MBEDTLS_SSL_IS_SERVER]);
      for (int role = 0; role < 2; role++)
        {
          mbedtls_ssl_free (&ends[role].tls);
          mbedtls_ssl_config_free (&ends[role].config);
        }
    }
  printf ("%d connections\n", connections);
  return !connections;
}
