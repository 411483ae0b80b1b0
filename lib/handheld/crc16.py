"""The checksum of version 1 saves and of beacons. It is slow, so it is kept to those."""


def crc16(data: "bytes | bytearray") -> int:
    """CRC-16/CCITT-FALSE. It is 0 for data that ends in its own checksum."""
    crc = 0xFFFF
    for byte in data:
        top = crc >> 8 ^ byte
        top ^= top >> 4
        crc = (crc << 8 ^ top << 12 ^ top << 5 ^ top) & 0xFFFF
    return crc
