import { Link, NavLink } from "react-router";

export const Nav = () => (
  <header>
    <Link className="brand" to="/"><img src="/assets/mark.svg" alt="" width="28" height="28" />Atlas</Link>
    <nav>
      {["Product", "Pricing", "About", "Contact"].map((name) => <NavLink key={name} to={`/${name.toLowerCase()}`}>{name}</NavLink>)}
    </nav>
  </header>
);

export const Footer = () => (
  <footer>
    <span>Atlas Field Maps</span>
    <Link to="/contact">Write to us</Link>
  </footer>
);

export const Hero = ({ title, lead, picture, children }) => (
  <section className="hero">
    <div><h1>{title}</h1><p>{lead}</p></div>
    {picture && <img src={`/assets/${picture}.svg`} alt="" width="520" height="300" />}
    {children}
  </section>
);

export const Cards = ({ cards }) => (
  <section className="cards">
    {cards.map(([figure, title, about]) => (
      <article key={title}><b>{figure}</b><h2>{title}</h2><p>{about}</p></article>
    ))}
  </section>
);

export const CallToAction = () => (
  <section className="call">
    <h2>Try it on your own ground</h2>
    <Link className="button" to="/contact">Book a demo</Link>
  </section>
);
