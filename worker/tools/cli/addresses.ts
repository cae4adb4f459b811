import type { NetworkInterfaceInfo } from "node:os";

export function addressesToOpen(
  port: number,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
): string[] {
  const hosts = Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  return [...hosts, "localhost"].map((host) => `http://${host}:${port}`);
}
