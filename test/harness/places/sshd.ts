/** A real sshd on loopback, with its own keys, and an `ssh` on PATH that reads its own settings. */
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { execa, execaSync } from 'execa';
import { quote } from 'shlex';
import { onTestFinished } from 'vitest';
import { folderWith, setEnvironment, until } from '../../scratch.ts';

const PATH = process.env.PATH as string;
const find = (name: string) =>
  [...PATH.split(':'), '/usr/sbin'].map((folder) => join(folder, name)).find(existsSync);

export const SSHD = find('sshd');
export const TCSH = find('tcsh');

/** The destinations: `mac` works, `stranger` has an unknown host key, `locked` does not take our key. */
export async function startSshd(shell = find('zsh') ?? 'sh') {
  const folder = folderWith();
  const path = (name: string) => join(folder, name);
  for (const key of ['host', 'user', 'other'])
    execaSync('ssh-keygen', ['-qt', 'ed25519', '-N', '', '-f', path(key)]);
  const port = await freePort();
  const network = await startNetwork(port);

  // As on a Mac: zsh if there is one, with a start-up file that prints.
  const login = `echo Welcome; exec ${shell} -c "$SSH_ORIGINAL_COMMAND"`;
  writeFileSync(
    path('login'),
    `export PATH=${quote(PATH)} XDG_CACHE_HOME=${quote(path('cache'))}\n${login}\n`,
  );
  writeFileSync(
    path('sshd_config'),
    `ListenAddress 127.0.0.1:${port}
    HostKey "${path('host')}"
    AuthorizedKeysFile "${path('user.pub')}"
    PidFile none
    StrictModes no
    PasswordAuthentication no
    KbdInteractiveAuthentication no
    ForceCommand exec sh ${quote(path('login'))}\n`,
  );
  writeFileSync(path('known_hosts'), `mac ${readFileSync(path('host.pub'), 'utf8')}`);
  writeFileSync(
    path('ssh_config'),
    `Host mac locked
      HostKeyAlias mac
    Host mac stranger
      IdentityFile "${path('user')}"
    Host *
      HostName 127.0.0.1
      Port ${network.port}
      IdentityFile "${path('other')}"
      IdentityAgent none
      RequestTTY force
      UserKnownHostsFile "${path('known_hosts')}"\n`,
  );
  // ssh takes no variable for where its settings are.
  const bin = folderWith({ ssh: `#!/bin/sh\nexec ${find('ssh')} -F ${quote(path('ssh_config'))} "$@"\n` });
  setEnvironment('PATH', `${bin}:${PATH}`);

  // Run as root, Debian's sshd insists on this empty folder, which its service would make.
  if (process.platform === 'linux' && process.getuid?.() === 0) mkdirSync('/run/sshd', { recursive: true });
  const sshd = execa(SSHD as string, ['-D', '-e', '-f', path('sshd_config')], { reject: false });
  onTestFinished(() => void sshd.kill());
  let log = '';
  sshd.stderr.on('data', (piece) => (log += piece));
  await until(() => log.includes('Server listening'));
  return { network, cache: path('cache/edit-parity') };
}

/** Carries connections to `port` until it is told to break. */
async function startNetwork(port: number) {
  const sockets: Socket[] = [];
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) {
      sockets.push(socket.on('error', () => [near.destroy(), far.destroy()]));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const drop = () => {
    for (const socket of sockets) socket.destroy();
  };
  const fallSilent = () => {
    for (const socket of sockets) socket.unpipe();
  };
  onTestFinished(() => {
    drop();
    server.close();
  });
  return { port: (server.address() as AddressInfo).port, drop, fallSilent };
}

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
