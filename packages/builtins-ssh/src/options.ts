/** One account on one machine. */
export interface SshHost {
  /** A name or an address. */
  readonly host: string;
  /** The default is 22. */
  readonly port?: number;
  readonly user: string;
  /** Another name that scripts may call it by. */
  readonly alias?: string;
  /** The text of a key file, in OpenSSH's format or PEM. Several are tried in turn. */
  readonly privateKey?: string | readonly string[];
  readonly passphrase?: string;
  readonly password?: string;
  /** The server's public keys, such as "ssh-ed25519 AAAA…". */
  readonly hostKeys?: readonly string[];
}

export interface SshOptions {
  readonly hosts: readonly SshHost[];
  /** The text of a known_hosts file, for more host keys. It allows no host by itself. */
  readonly knownHosts?: string;
  /** Refuses every address that is not public. The default is true. */
  readonly blockPrivateIps?: boolean;
  /** The addresses of a name, in place of the system's resolver. */
  resolve?(hostname: string): Promise<readonly string[]>;
}
