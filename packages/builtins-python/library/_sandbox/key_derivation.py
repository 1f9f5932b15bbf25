"""Python takes this from OpenSSL, which is not here."""

import hashlib


def pbkdf2_hmac(hash_name, password, salt, iterations, dklen=None):
    """PBKDF2, as in RFC 8018."""
    from hmac import digest

    size = hashlib.new(hash_name).digest_size
    dklen = size if dklen is None else dklen
    if iterations < 1:
        raise ValueError("iteration value must be greater than 0.")
    if dklen < 1:
        raise ValueError("key length must be greater than 0.")
    key = b""
    while len(key) < dklen:
        link, block = b"".join([salt, (len(key) // size + 1).to_bytes(4)]), 0
        for _ in range(iterations):
            link = digest(password, link, hash_name)
            block ^= int.from_bytes(link)
        key += block.to_bytes(size)
    return key[:dklen]


hashlib.pbkdf2_hmac = pbkdf2_hmac
