const RECENT = 32_768;

/**
 * What a backend remembers of the nodes that it has described, without growing with the tree: it keeps the recent ones,
 * and older ones only while something, such as a working folder, still holds them.
 */
export class NodeTable<Key, Node extends object> {
  private readonly recent = new Map<Key, Node>();
  private readonly older = new Map<Key, WeakRef<Node>>();

  get(key: Key): Node | undefined {
    return this.recent.get(key) ?? this.older.get(key)?.deref();
  }

  set(key: Key, node: Node): void {
    if (this.recent.size >= RECENT) this.age();
    this.recent.set(key, node);
  }

  private age(): void {
    for (const [key, reference] of this.older) if (!reference.deref()) this.older.delete(key);
    for (const [key, node] of this.recent) this.older.set(key, new WeakRef(node));
    this.recent.clear();
  }
}
