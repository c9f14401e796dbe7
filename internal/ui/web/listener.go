package web

import (
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"github.com/mines/mines/internal/ui/web/api"
)

// A Listener is an address, and the rule for who may use it.
type Listener struct {
	net.Listener
	token string // every request must carry it, unless it is ""
}

// Listen opens an address. Any but a loopback one gets a random token.
func Listen(address string) (*Listener, error) {
	l, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	return &Listener{l, tokenFor(l.Addr().(*net.TCPAddr).IP)}, nil
}

func tokenFor(ip net.IP) string {
	if ip.IsLoopback() {
		return ""
	}
	return rand.Text()
}

// Public reports whether other machines can connect.
func (l *Listener) Public() bool { return l.token != "" }

// Link returns the address to open, with the token if one is needed.
func (l *Listener) Link() string {
	ip := l.address().IP
	if ip.IsUnspecified() {
		interfaces, _ := net.Interfaces() // without any, the link is for this machine
		ip = reachable(interfaces, (*net.Interface).Addrs)
	}
	link := url.URL{Scheme: "http", Host: net.JoinHostPort(ip.String(), strconv.Itoa(l.address().Port)), Path: "/"}
	if l.Public() {
		link.RawQuery = "token=" + l.token
	}
	return link.String()
}

func (l *Listener) address() *net.TCPAddr { return l.Addr().(*net.TCPAddr) }

// reachable returns the address that a phone is the likeliest to reach: one on
// a network that is connected, and not the end of a VPN's tunnel if there is another.
func reachable(interfaces []net.Interface, addressesOf func(*net.Interface) ([]net.Addr, error)) net.IP {
	const connected = net.FlagUp | net.FlagRunning
	for _, unwanted := range []net.Flags{net.FlagPointToPoint, 0} {
		for _, candidate := range interfaces {
			if candidate.Flags&(connected|unwanted) != connected {
				continue
			}
			addresses, _ := addressesOf(&candidate)
			for _, address := range addresses {
				if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
					return network.IP
				}
			}
		}
	}
	return net.IPv4(127, 0, 0, 1)
}

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// guard passes on only the requests of the one person whom the server is for.
func (l *Listener) guard(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		switch {
		case !l.Public() && !isLoopbackHost(r.Host):
			// Another site could have its name resolve to this machine.
			write(w, api.Refusef(http.StatusForbidden, "found the host %.100q, expected localhost or a loopback address", r.Host))
		case l.Public() && !l.admit(w, r):
			header.Set("WWW-Authenticate", "Bearer")
			write(w, api.Refusef(http.StatusUnauthorized, "open the link that mines serve printed: it carries a token, which is new at each start"))
		case origins.Check(r) != nil:
			write(w, api.Refusef(http.StatusForbidden, "a page of another origin may change nothing here"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func isLoopbackHost(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	ip, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && ip.IsLoopback()
}

// admit reports whether a request carries the token. One in the link becomes a
// cookie, for the requests that the page makes.
func (l *Listener) admit(w http.ResponseWriter, r *http.Request) bool {
	right := func(token string) bool { return subtle.ConstantTimeCompare([]byte(token), []byte(l.token)) == 1 }
	name := fmt.Sprint("mines-", l.address().Port) // all ports of a host share its cookies
	if right(r.URL.Query().Get("token")) {
		http.SetCookie(w, &http.Cookie{Name: name, Value: l.token, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
		return true
	}
	cookie, err := r.Cookie(name)
	return err == nil && right(cookie.Value) || right(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
}
