// Drags that leave their list: to drop targets, as copies, several at once, in a tree and in a virtual list.
import { useVirtualizer } from '@tanstack/react-virtual';
import { StrictMode, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { createRoot } from 'react-dom/client';
import 'spring-panel';
import type { ReceiveDetail } from 'spring-panel';

/** React listens for custom events only on custom elements, so a plain one needs a `ref`. */
const receiving = (receive: (detail: ReceiveDetail) => void) => (target: HTMLElement | null) => {
  const listener = ({ detail }: CustomEvent<ReceiveDetail>) => receive(detail);
  target?.addEventListener('spring-receive', listener);
  return () => target?.removeEventListener('spring-receive', listener);
};

const moved = <T,>(list: T[], from: number, to: number): T[] =>
  list.toSpliced(from, 1).toSpliced(to, 0, list[from]);

function Shop() {
  const [cart, setCart] = useState<string[]>([]);
  return (
    <section id="shop">
      <p id="cart" data-spring-drop ref={receiving(({ values }) => setCart([...cart, ...values]))}>
        Cart: {cart.join(', ')}
      </p>
      <spring-panel>
        <clothes-line y={20} label="the line">
          {['Hat', 'Scarf'].map((name) => (
            <spring-item key={name} value={name} className="row">
              {name}
            </spring-item>
          ))}
        </clothes-line>
      </spring-panel>
    </section>
  );
}

function Mail() {
  const [letters, setLetters] = useState(['Bulbs', 'Water', 'Seeds', 'Plot', 'Shed']);
  const [selected, setSelected] = useState(['Bulbs', 'Seeds', 'Plot']);
  const [filed, setFiled] = useState<string[]>([]);
  const takeOut = (values: string[]) =>
    setLetters(letters.filter((each) => !values.includes(each)));
  const toggle = (name: string) =>
    setSelected(
      selected.includes(name) ? selected.filter((each) => each !== name) : [...selected, name],
    );
  const file = ({ values }: ReceiveDetail) => {
    takeOut(values);
    setFiled([...filed, ...values]);
  };
  return (
    <section id="mail" className="sides">
      <p id="folder" data-spring-drop data-spring-accepts="letter" ref={receiving(file)}>
        Garden: {filed.length}
      </p>
      <spring-panel>
        <spring-each select="li" homing group="letter" />
        <ul role="listbox" aria-label="Letters" aria-multiselectable>
          {letters.map((name) => (
            <li
              key={name}
              className="row"
              role="option"
              aria-selected={selected.includes(name)}
              data-spring-value={name}
              onClick={() => toggle(name)}
            >
              {name}
            </li>
          ))}
        </ul>
      </spring-panel>
      {createPortal(
        <div className="office">
          <p
            id="bin"
            data-spring-drop
            data-spring-accepts="letter"
            ref={receiving(({ values }) => takeOut(values))}
          >
            Bin
          </p>
        </div>,
        document.body,
      )}
    </section>
  );
}

function Builder() {
  const [fields, setFields] = useState([{ id: 0, kind: 'Name' }]);
  return (
    <section id="builder" className="sides">
      <spring-panel sortable scope="fields">
        <spring-each select="li" homing />
        <ul data-spring-copy aria-label="the palette">
          {['Text', 'Date'].map((kind) => (
            <li key={kind} className="row" data-spring-value={kind}>
              {kind}
            </li>
          ))}
        </ul>
      </spring-panel>
      <spring-panel
        sortable
        scope="fields"
        onspring-sort={({ detail: { from, to } }) => setFields(moved(fields, from, to))}
        onspring-receive={({ detail: { values, to } }) =>
          setFields(fields.toSpliced(to!, 0, { id: fields.length, kind: values[0] }))
        }
      >
        <spring-each select="li" homing />
        <ul id="form" aria-label="the form">
          {fields.map(({ id, kind }) => (
            <li key={id} className="row">
              {kind}
            </li>
          ))}
        </ul>
      </spring-panel>
    </section>
  );
}

function Outline() {
  const [branches, setBranches] = useState<Record<string, string[]>>({
    plan: ['Spring', 'Summer', 'Fence'],
    Spring: ['Peas'],
    Summer: ['Nets'],
  });
  const [closed, setClosed] = useState('Summer');
  const branchOf = (name: string) => (
    <ul data-of={name} hidden={name === closed}>
      {branches[name]?.map((each) => (
        <li key={each} data-spring-value={each} data-spring-label={each}>
          <p className="row">{each}</p>
          {branchOf(each)}
        </li>
      ))}
    </ul>
  );
  return (
    <section id="outline">
      <spring-panel
        sortable
        lists="ul"
        onspring-over={({ detail }) => detail.toList?.dataset.of === closed && setClosed('')}
        onspring-sort={({ detail: { values, fromList, from, toList, to } }) => {
          const [source, target] = [fromList.dataset.of!, toList.dataset.of!];
          const without = { ...branches, [source]: branches[source].toSpliced(from, 1) };
          setBranches({
            ...without,
            [target]: (without[target] ?? []).toSpliced(to, 0, ...values),
          });
        }}
      >
        <spring-each select="li" homing />
        {branchOf('plan')}
      </spring-panel>
    </section>
  );
}

function Ledger() {
  const [rows, setRows] = useState(() => Array.from({ length: 10_000 }, (_, i) => `Row ${i}`));
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 36,
    getItemKey: (index) => rows[index],
  });
  return (
    <section id="ledger">
      <spring-panel
        sortable
        onspring-sort={({ detail: { from, to } }) => setRows(moved(rows, from, to))}
      >
        <spring-each select=".row" homing />
        <div ref={scroller} className="scroller">
          <div style={{ position: 'relative', height: virtualizer.getTotalSize() }}>
            {virtualizer.getVirtualItems().map(({ key, index, start }) => (
              <div
                key={key}
                className="row"
                data-spring-index={index}
                data-spring-value={rows[index]}
                style={{
                  position: 'absolute',
                  top: 0,
                  left: 0,
                  width: '100%',
                  transform: `translateY(${start}px)`,
                }}
              >
                {rows[index]}
              </div>
            ))}
          </div>
        </div>
      </spring-panel>
    </section>
  );
}

createRoot(document.querySelector('#app')!).render(
  <StrictMode>
    <div className="office">
      <Shop />
      <Mail />
      <Builder />
      <Outline />
      <Ledger />
    </div>
  </StrictMode>,
);
